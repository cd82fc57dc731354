types:
  game:
    nouns: game | board game | 桌游 | 游戏
    examples: Harbour Lords | Tiles of Samarkand | Fox & Lantern | Last Train North | 三江商会 | 迷雾古堡
  person:
    person: true
    nouns: person | creator | 人 | 创作者
    examples: Uwe Lindner | Clara Whitlock | Antoine Roche | 黄亦凡 | 米粒
  publisher:
    nouns: publisher | company | studio | 出版商 | 厂商
    examples: Meeple Forge | Red Kite Games | 游鲸工作室 | 方糖桌游
  mechanic:
    nouns: mechanic | mechanism | 机制 | 玩法
    examples: deck building | worker placement | dice rolling | 轮抽 | 区域控制
relations:
  designer:
    from: game
    to: person
    names: designed_by | designer | inventor | created_by | author | 设计师 | 设计者
    inverseNames: designed | ludography | 设计作品
    nouns: designer | inventor | 设计师 | 设计者
    backNouns: design | game | 作品 | 设计作品
    links: is designed by | 出自
    backLinks: design/designs/designed | invent/invents/invented | 设计 | 发明
    ask: who came up with {} | whose brainchild is {} | who made the rules of {} | {}是谁想出来的 | {}的规则是谁定的 | {}是哪位做的
    askBack: what can I play by {} | what has {} dreamed up | {}做过哪些游戏 | {}有啥代表作
  artist:
    from: game
    to: person
    names: artist | illustrated_by | art_by | graphics | illustrator | 美术 | 插画师
    nouns: illustrator | artist | 插画师 | 美术
    links: is illustrated by
    backLinks: illustrate/illustrates/illustrated | 绘制
    ask: who drew the cards in {} | whose art is on the box of {} | who gave {} its look | {}的图是谁画的 | {}封面出自谁手 | 谁给{}配的画
    askBack: which boxes carry art by {} | what did {} do the drawings for | {}给哪些游戏画过图 | 哪些盒绘是{}的
  publisher:
    from: game
    to: publisher
    names: published_by | publisher | made_by | brand | mfr | 出版商 | 发行商
    nouns: publisher | maker | 出版商 | 发行商
    backNouns: title | game | 产品 | 游戏
    links: is published by | is made by
    backLinks: publish/publishes/published | make/makes/made | 出版 | 发行
    ask: who puts out {} | whose logo is on {} | which company sells {} | {}是哪家的 | {}是什么牌子出的 | 哪个厂做的{}
    askBack: what's in the range from {} | what does {} sell | {}家有什么游戏 | {}出过哪几款
  mechanic:
    from: game
    to: mechanic
    names: mechanics | uses_mechanic | has_mechanism | gameplay | mech | 机制 | 核心玩法
    nouns: mechanic | core mechanism | 机制 | 玩法
    links: use/uses/used | rely on/relies on/relied on | 采用 | 使用
    ask: how does {} play | what do you do on a turn in {} | what makes {} tick | {}怎么玩的 | {}是哪种打法 | {}靠什么机制推进
    askBack: what should I try if I like {} | anything built around {} | 喜欢{}该玩啥 | 有没有带{}的
    check: does {} use dice | {}要掷骰子吗 | {}是不是卡牌构筑
  base:
    from: game
    to: game
    names: expands | base_game | expansion_of | requires | parent_id | 基础游戏 | 本体
    inverseNames: expansions | has_expansion | 扩展
    nouns: base game | core set | 本体 | 基础版
    backNouns: expansion | add-on | 扩展 | 扩展包
    links: expand/expands/expanded | is an expansion of | 扩充
    ask: what do I need to own to play {} | what does {} add to | which box does {} go with | {}得配哪个玩 | 玩{}要先买什么 | {}是哪款的扩
    askBack: what can I add to {} | any extra boxes for {} | {}出了哪些扩 | {}还能加买什么
    check: is {} standalone | {}能单独玩吗 | {}是扩展吗
  theme:
    from: game
    to: text
    names: theme | setting | tags | keywords | themed_on | 题材 | 背景
    nouns: theme | setting | tag | 题材 | 背景
    links: is set in | is about | 取材于
    ask: what's {} about | what world does {} take place in | what's the story in {} | {}讲的是什么 | {}是啥设定 | {}的故事发生在哪
    check: is {} about pirates | {}是科幻题材吗 | {}跟三国有关吗
  players:
    from: game
    to: number
    names: max_players | player_count | num_players | seats | maxplayers | 玩家人数 | 人数上限
    nouns: player count | maximum number of players | 玩家人数 | 人数上限
    links: support/supports/supported | 支持
    ask: how many can play {} | how big a group does {} take | how many of us can join {} | {}几个人玩 | {}最多能上几人 | {}能带多少人
    check: does {} work for six | is {} for big groups | {}五个人能玩吗 | {}适合人多玩吗
  time:
    from: game
    to: number
    names: playing_time | playtime_min | duration | avg_mins | takes | 游戏时长 | 单局时间
    nouns: playing time | game length | 游戏时长 | 单局时间
    links: take/takes/took | 耗时
    ask: how long does {} take | how long is a round of {} | how much of the evening will {} eat | {}一局多久 | 玩一把{}要几分钟 | {}得打多长时间
    check: is {} quick | does {} take all night | {}费时间吗 | {}一小时打得完吗
  rating:
    from: game
    to: number
    names: avg_rating | rating | score | bayes_avg | stars | 评分 | 平均分
    nouns: rating | average score | 评分 | 平均分
    links: is rated
    ask: how good is {} | what do players think of {} | what does {} get out of ten | {}口碑咋样 | 大家给{}打几分 | {}评价如何
    check: is {} fun | is {} worth buying | {}好玩吗 | {}值得入吗
  votes:
    from: game
    to: number
    names: users_rated | num_votes | voters | rating_count | nratings | 评分人数 | 投票数
    nouns: number of votes | rating count | 评分人数 | 投票数
    ask: how many people scored {} | how well known is {} | how many have weighed in on {} | 有多少人评过{} | {}知名度多高 | 几个人给{}投了票
    check: is {} popular | is {} a niche game | {}热门吗 | {}小众不
  year:
    from: game
    to: date
    names: year_published | released | yearpublished | first_edition | rel_yr | 出版年份 | 发行时间
    nouns: release year | publication year | 出版年份 | 发行时间
    links: is released in | come out in/comes out in/came out in | 发行于
    ask: how old is {} | when did {} hit the shops | how long has {} been around | {}哪年出的 | {}上市多久了 | {}是什么时候的游戏
    check: is {} new | is {} an old classic | {}是新作吗 | {}是老游戏吗
shortcuts:
  - path: designer/^designer
    nouns: game by the same designer | 同设计师的游戏
    ask: what else did the maker of {} design | 做{}的人还做过啥
  - path: mechanic/^mechanic
    nouns: similar game | 同类游戏
    ask: what plays like {} | 有什么和{}玩法差不多的
