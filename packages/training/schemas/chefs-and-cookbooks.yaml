types:
  chef:
    nouns: chef | cook | 厨师 | 大厨 | 师傅 | 厨子
    person: true
    examples: Odile Farrant | Nino Bassetti | Priya Raman | 谭守味 | 何小满
  cookbook:
    nouns: cookbook | recipe book | cookery book | 食谱书 | 烹饪书 | 菜谱集
    examples: Smoke and Butter | One Pan, No Plan | 灶边四季 | 家常一百味
  recipe:
    nouns: recipe | dish | 菜谱 | 菜 | 方子
    examples: Burnt Leek Tart | miso short ribs | 葱油焖鸡 | 桂花糖藕
  restaurant:
    nouns: restaurant | eatery | kitchen | joint | 餐厅 | 馆子 | 饭店 | 酒楼
    examples: Maison Verte | The Copper Ladle | 知味小馆 | 临江楼
relations:
  author:
    from: cookbook
    to: chef
    names: author | by_chef | byline | 作者 | 编著
    inverseNames: books | authored | 著作
    nouns: author | writer | 作者 | 编者
    backNouns: cookbook | book | 食谱书 | 书
    links: is written by | 出自
    backLinks: write/writes/wrote | 写 | 编写
    ask: who wrote {} | whose name is on the cover of {} | which chef is behind {} | author of {} pls | {}是哪位大厨出的 | {}谁写的 | {}封面上署的谁 | {}作者是谁呀
    askBack: what has {} got in print | {}出过啥书
  foreword:
    from: cookbook
    to: chef
    names: foreword_by | preface_author | fwd | 作序者 | 序言作者
    nouns: foreword writer | preface author | 作序人 | 序言作者
    links: is prefaced by
    backLinks: preface/prefaces/prefaced | 作序推荐
    ask: who did the foreword for {} | who introduces {} | whose kind words open {} | who wrote the bit at the front of {} | 谁给{}作的序 | {}开篇那段推荐是谁写的 | {}请了谁写前言 | {}的序出自谁手
    askBack: which books carry an intro from {} | {}给哪些书写过序
    check: does {} have a foreword | {}有人作序吗
  printed:
    from: recipe
    to: cookbook
    names: appears_in | source_book | bk_ref | 收录于 | 出处
    inverseNames: recipes | contents | 收录菜谱
    nouns: source book | source | 出处 | 来源
    backNouns: recipe | dish | 菜谱 | 菜
    links: appear in/appears in/appeared in | 收录于
    backLinks: include/includes/included | 收录
    ask: which book has {} | where can I look up how to make {} | what does {} appear in | what should I buy if I just want {} | {}在哪本书里 | 想学{}该翻哪本 | {}收录在哪 | 哪本书教做{}
    askBack: what can I cook from {} | {}里教了哪些菜
  adapted:
    from: recipe
    to: recipe
    names: adapted_from | based_on | riff_on | 改良自 | 原型
    inverseNames: variations | 衍生做法
    nouns: original | base recipe | 原型 | 原版
    backNouns: variation | spin-off | 改良版 | 变种
    links: is adapted from | 改良自
    ask: what is {} a twist on | what was {} adapted from | which classic is behind {} | what did {} start life as | {}是照着哪道菜改的 | {}原型是啥 | {}从什么菜变来的 | {}借鉴了哪个老方子
    askBack: any riffs on {} | {}有哪些花样改法
  mentor:
    from: chef
    to: chef
    names: mentor | apprenticed_under | staged_with | 师父 | 师从
    inverseNames: proteges | 徒弟
    nouns: mentor | teacher | 师父 | 导师
    backNouns: protege | apprentice | 徒弟 | 学徒
    links: apprentice under/apprentices under/apprenticed under | 师从
    backLinks: mentor/mentors/mentored | 带 | 指导
    ask: who taught {} to cook | who mentored {} | who did {} peel potatoes for | who did {} come up under | {}的手艺跟谁学的 | {}给谁当过学徒 | {}师父是谁 | 是谁把{}领进厨房的
    askBack: who learned the trade from {} | {}带出了哪些大厨
  cooks_at:
    from: chef
    to: restaurant
    names: cooks_at | head_chef_of | kitchen_id | 任职餐厅 | 掌勺于
    inverseNames: chefs | brigade | 主厨
    nouns: restaurant | workplace | 餐厅 | 工作单位
    backNouns: chef | 主厨 | 掌勺师傅
    links: cook at/cooks at/cooked at | 掌勺于 | 任职于
    ask: where does {} cook | where can I eat food by {} | which restaurant is {} at | whose stoves is {} behind now | {}在哪掌勺 | 去哪能吃到{}做的菜 | {}现在在哪家餐厅 | {}在哪儿颠勺呢
    askBack: who's in the kitchen at {} | {}后厨是谁
  minutes:
    from: recipe
    to: number
    names: cook_time | total_mins | t_ready | 烹饪时长 | 用时
    nouns: cooking time | time needed | 烹饪时长 | 用时
    ask: how long does {} take | cooking time for {} | how soon can {} be on the table | how many minutes should I allow for {} | {}要做多久 | {}几分钟能出锅 | {}用时多少 | 做{}得留多长工夫
    check: is {} quick to make | {}费时间吗 | {}半小时能搞定不
  serves:
    from: recipe
    to: number
    names: serves | yield | n_portions | 份数 | 几人份
    nouns: yield | number of servings | 份数 | 分量
    ask: how many does {} serve | how many mouths will {} feed | portions in {} | how big a table is {} meant for | {}够几个人吃 | {}是几人份 | {}做出来分量多大 | {}能管几张嘴
    check: is {} enough for six | {}够一家四口吃吗
  published:
    from: cookbook
    to: date
    names: published | pub_date | first_ed | 出版日期 | 初版时间
    nouns: publication date | release year | 出版时间 | 出版年份
    links: is published in | 出版于
    ask: when did {} come out | when was {} published | what year did {} hit bookshops | first printing of {}, when | {}哪年出的 | {}什么时候出版 | {}啥时候上市的 | {}头一版是哪年印的
    check: is {} out yet | {}是新书吗
  stars:
    from: restaurant
    to: number
    names: stars | guide_stars | etoiles | 星级 | 星数
    nouns: star rating | star count | 星级 | 星数
    ask: how many stars has {} got | how does the guide rate {} | how decorated is {} | what did the inspectors give {} | {}几颗星 | {}星级多少 | 指南给{}评了几等 | {}摘了几星
    check: is {} starred | {}上星了吗
shortcuts:
  - path: printed/author
    nouns: recipe writer | 菜谱作者
    ask: whose recipe is {} | {}是哪位大厨的方子
