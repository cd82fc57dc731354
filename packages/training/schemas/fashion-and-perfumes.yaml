types:
  perfume:
    nouns: perfume | fragrance | scent | 香水 | 香氛
    examples: Nuit de Sel | Fig & Ashes | Vellum No. 4 | 雨后茶山 | 桂影
  house:
    nouns: fashion house | label | 时装屋 | 品牌
    examples: Maison Orvelle | Carrow & Lune | 素禾 | 云裳记
  creator:
    nouns: creator | person | 创作者 | 人
    person: true
    examples: Celine Marvaux | Teo Brandisi | 闻若岚 | 江叙白
  note:
    nouns: note | ingredient | 香材 | 香料
    examples: bergamot | vetiver | pink pepper | 檀香 | 晚香玉
  collection:
    nouns: collection | clothing line | 时装系列 | 系列
    examples: Salt Meadow SS24 | Nocturne Resort | 山岚秋冬系列 | 纸鸢高定
relations:
  house:
    from: perfume
    to: house
    names: house | brand | maison | lbl | 品牌 | 出品方
    inverseNames: fragrances | scent_line | 旗下香水
    nouns: brand | house | 品牌
    backNouns: fragrance | 香水
    links: is sold by | 出自
    backLinks: release/releases/released | 推出
    ask: whose name is on the bottle of {} | which counter sells {} | who puts out {} | what label is {} | {}是哪家的香 | {}去哪个专柜试 | {}啥牌子 | {}瓶子上印的哪家标
    askBack: what scents does {} do | {}家有哪些香
  nose:
    from: perfume
    to: creator
    names: perfumer | nose | blended_by | 调香师 | 调香
    inverseNames: blended | creations | 调香作品
    nouns: perfumer | nose | 调香师
    links: is blended by
    backLinks: blend/blends/blended | 调制
    ask: who mixed {} | whose formula is {} | who dreamed up the smell of {} | the nose behind {} | {}是谁调的 | {}配方出自谁手 | {}这味儿是谁配出来的 | {}背后是哪位鼻子
    askBack: which scents did {} come up with | {}调过哪几支
  top:
    from: perfume
    to: note
    names: top_note | head_notes | opening | nt_top | 前调 | 头香
    nouns: top note | opening note | 前调 | 头香
    links: open with/opens with/opened with
    ask: what hits first in {} | what does {} smell like right after spraying | first sniff of {} gives what | how does {} start out | {}刚喷出来啥味 | {}第一鼻子是什么 | {}一上来闻到的是啥 | {}开头什么味道
    askBack: what opens with {} | 哪些香一喷就是{}味
    check: does {} start citrusy | {}刚喷是柑橘味吗
  base:
    from: perfume
    to: note
    names: base_note | drydown | nt_base | 后调 | 尾调
    nouns: base note | drydown | 后调 | 尾调
    links: dry down to/dries down to/dried down to
    ask: what does {} settle into | what's left of {} by evening | what lingers on a scarf after {} | how does {} smell hours later | {}最后剩啥味 | {}散到后面是什么香 | {}隔夜留在衣服上的是啥 | {}拿什么收尾
    askBack: what ends on {} | 哪些香拿{}打底
    check: does {} end up woody | {}到后面是木头味吗
  similar:
    from: perfume
    to: perfume
    mutual: true
    names: smells_like | similar_to | sim_scent | 相似香 | 撞香
    nouns: smell-alike | 相似香水
    links: smell like/smells like/smelled like | 闻着像
    ask: what could pass for {} | what gets mistaken for {} | I love {}, what's close | any dupes for {} | {}跟哪支撞味 | {}有啥平替 | 什么闻着跟{}差不多 | 买不到{}拿啥顶
    check: is {} one of a kind | {}有味道接近的吗
  designer:
    from: collection
    to: creator
    names: designer | designed_by | dsgnr | 设计师 | 主设计
    inverseNames: designed | 设计作品
    nouns: designer | 设计师
    links: is designed by
    backLinks: design/designs/designed | 设计 | 操刀
    ask: who sketched {} | who took the bow after {} | whose vision is {} | who did the clothes in {} | {}是谁操刀的 | {}的稿子谁画的 | {}走完谁出来谢幕 | {}那些衣服是谁的手笔
    askBack: what has {} sent down the runway | {}做过哪几季
  director:
    from: house
    to: creator
    names: creative_director | cd | artistic_lead | 创意总监 | 艺术总监
    nouns: creative director | 创意总监
    backLinks: head/heads/headed | 执掌
    ask: who's at the helm of {} | who sets the look at {} | who calls the style shots at {} | who steers {} these days | {}现在谁掌舵 | {}的风格谁说了算 | {}换谁当家了 | 谁在给{}定调子
    askBack: which label is {} steering | {}如今在哪家掌舵
  longevity:
    from: perfume
    to: number
    names: longevity | wear_hrs | lasting_h | 留香时长 | 持久度
    nouns: longevity | wear time | 留香时间 | 持久度
    links: last/lasts/lasted | 留香
    ask: how long does {} stick around | how soon do I respray {} | how many hours do I get from {} | how fast does {} fade | {}能撑几个小时 | {}多久就没味了 | {}隔多久得补喷 | {}喷一次管多久
    check: will {} survive a workday | {}能顶一整天吗
  strength:
    from: perfume
    to: text
    names: concentration | conc | strength_cls | 浓度 | 香精等级
    nouns: concentration | strength | 浓度
    ask: is {} EDT or EDP | how concentrated is {} | what strength does {} come in | cologne or extrait for {} | {}是浓香还是淡香 | {}有多浓 | {}香精含量算哪档 | {}是edp还是edt
    check: is {} an eau de toilette | {}是淡香水吗
  shown:
    from: collection
    to: date
    names: show_date | runway_dt | debuted | 发布日期 | 走秀时间
    nouns: show date | 发布日期
    links: is shown on | 发布于
    ask: when did {} hit the catwalk | when did we first see {} | what day did {} walk | when was {} unveiled | {}哪天走的秀 | {}啥时候亮相的 | {}是几月上的T台 | {}头回露面在什么时候
    check: has {} been shown yet | {}是今年发的吗
  fabric:
    from: collection
    to: text
    names: fabric | main_material | matl | 面料 | 主要材质
    nouns: fabric | material | 面料 | 材质
    links: is made of | 采用
    ask: what's {} cut from | what cloth runs through {} | what are the pieces in {} made of | what did they sew {} out of | {}用的啥料子 | {}是拿什么做的 | {}主打什么布 | {}是棉的还是麻的
    check: does {} use fur | {}是真丝的吗
  origin:
    from: note
    to: text
    names: sourced_from | origin | orig_ctry | 产地 | 原产地
    nouns: origin | source region | 产地
    links: come from/comes from/came from | 产自
    ask: where is {} grown | where do they get {} | which country supplies {} | where is {} harvested | {}哪儿产的 | {}是从哪运来的 | {}长在什么地方 | 哪里出{}
    check: does {} come from India | {}是国产的吗
shortcuts:
  - path: ^house/nose
    ask: who has blended scents for {} | 谁给{}调过香
