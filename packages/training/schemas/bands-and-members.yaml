types:
  band:
    nouns: band | group | act | outfit | 乐队 | 乐团 | 组合 | 团
    examples: The Paper Wolves | Static Orchard | KVLT9 | 午夜自行车 | 海盐汽水
  musician:
    nouns: musician | player | artist | rocker | 乐手 | 音乐人 | 艺人
    person: true
    examples: Jonny Vetch | Suki Marlowe | 阿澈 | 周野
  instrument:
    nouns: instrument | axe | 乐器 | 家伙
    examples: bass guitar | drums | synth | 贝斯 | 唢呐
relations:
  member:
    from: band
    to: musician
    names: members | lineup | has_member | personnel | 成员 | 现任阵容
    inverseNames: member_of | plays_in | 所在乐队
    nouns: member | current member | 成员 | 队员 | 团员
    backNouns: band | group | 乐队
    links: feature/features/featured | 拥有
    backLinks: play in/plays in/played in | 加入
    ask: who's in {} | current members of {} | who makes up {} these days | who will be on stage if I go see {} | {}都有谁 | {}现在啥阵容 | {}成员有哪些 | {}是哪几个人凑的
    askBack: who does {} play with now | what band is {} in | {}是哪个团的 | {}现在在哪支队里混
  former:
    from: band
    to: musician
    names: past_members | ex_member | former_mbr | 前成员 | 离队成员
    inverseNames: formerly_in | left_band | 曾属乐队
    nouns: former member | ex-member | 前成员 | 老队员
    backNouns: former band | old band | 前乐队 | 老东家
    backLinks: quit/quits/quit | leave/leaves/left | 退出 | 离开
    ask: who quit {} | who used to be in {} | ex-members of {} | who has {} lost along the way | 谁退出了{} | {}走了哪些人 | {}的前成员都有谁 | 谁从{}单飞了
    askBack: what did {} walk out of | {}以前待过哪个团
    check: has anyone left {} | {}有人退队吗
  singer:
    from: band
    to: musician
    names: lead_singer | fronted_by | vox | 主唱 | 主音
    nouns: lead singer | frontman | vocalist | 主唱 | 主音歌手
    links: is fronted by
    backLinks: front/fronts/fronted | sing for/sings for/sang for | 领唱
    ask: who sings in {} | who's on the mic for {} | whose voice is that in {} | lead singer, {} | {}谁唱的 | {}主唱叫啥 | {}里拿麦的是谁 | {}站中间开嗓的是哪位
    askBack: which group does {} front | {}给哪个乐队当主唱
  plays:
    from: musician
    to: instrument
    names: plays | instrument | instr | main_axe | 乐器 | 演奏
    nouns: instrument | 乐器 | 拿手乐器
    backNouns: player | 演奏者
    links: play/plays/played | 演奏 | 弹
    ask: what does {} play | what is {} on | which instrument is {} known for | what does {} pick up on stage | {}玩什么乐器 | {}是弹啥的 | {}在台上负责什么 | {}手里那家伙是啥
    askBack: who's on {} | 谁会玩{}
    check: is {} a drummer | {}会弹吉他吗
  influence:
    from: band
    to: band
    names: influenced_by | influences | infl | 受影响于 | 风格来源
    inverseNames: inspired | 影响了
    nouns: influence | inspiration | 灵感来源 | 效仿对象
    backNouns: follower | imitator | 追随者
    links: is influenced by | 效仿 | 借鉴
    backLinks: influence/influences/influenced | inspire/inspires/inspired | 影响 | 启发
    ask: who influenced {} | who did {} grow up listening to | where did {} get that sound | who is {} ripping off | {}受谁影响 | {}是听谁长大的 | {}那个味儿是学谁的 | {}的风格打哪来
    askBack: who owes their sound to {} | {}带动了哪些后辈
  toured:
    from: band
    to: band
    mutual: true
    names: toured_with | co_headlined | tourmates | 联合巡演 | 巡演搭档
    nouns: tourmate | touring partner | 巡演搭档 | 巡演伙伴
    links: tour with/tours with/toured with | 搭档
    ask: who has {} toured with | who shared a bill with {} | who went on the road with {} | who split a van with {} | {}跟谁一起巡演过 | 谁和{}拼过盘 | {}和哪些团同过台 | {}搭着谁一块儿跑的场子
  formed:
    from: band
    to: date
    names: formed | active_from | yr_formed | 成立时间 | 组建年份
    nouns: formation date | founding year | 成立时间 | 组建年份
    links: is formed in | 成立于
    ask: when did {} get together | when was {} formed | since when has {} been a thing | what year did {} start jamming | {}哪年组的 | {}啥时候成立 | {}是什么时候凑到一块儿的 | {}从哪年开始玩的
    check: was {} around in the eighties | {}是2010年以后成立的吗
  split:
    from: band
    to: date
    names: disbanded | split_dt | active_to | 解散时间 | 解散日期
    nouns: breakup date | year of the split | 解散时间 | 散伙日期
    links: disband in/disbands in/disbanded in | 解散于
    ask: when did {} call it quits | when did {} disband | what year did {} fall apart | breakup date for {} | {}啥时候散的 | {}哪年解散 | {}什么时候各奔东西的 | {}是哪年不玩了的
    check: is {} still together | has {} broken up | {}散伙了吗 | {}还在活动吗
  stage_name:
    from: musician
    to: text
    names: aliases | stage_name | aka | performs_as | 艺名 | 昵称
    nouns: stage name | alias | nickname | 艺名 | 昵称 | 花名
    links: perform as/performs as/performed as | 又名
    ask: what do fans call {} | stage name of {} | what else does {} go by | how is {} billed on posters | 粉丝管{}叫啥 | {}艺名是什么 | {}还用过哪些名字 | {}在圈里怎么称呼
    check: does {} use a stage name | {}有艺名吗
  listeners:
    from: band
    to: number
    names: monthly_listeners | mo_lstnrs | audience | 月听众数 | 收听人数
    nouns: listener count | audience size | 听众数 | 收听人数
    ask: how big is {} | how many listeners does {} have | how many people stream {} | what numbers does {} pull a month | {}有多火 | 多少人在听{} | {}月听众多少 | {}人气到什么程度
    check: is {} popular | {}火不火 | {}算小众吗
shortcuts:
  - path: ^member/member
    nouns: bandmate | 队友
    ask: who is in a band with {} | 谁跟{}一个队
