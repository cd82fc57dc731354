types:
  festival:
    nouns: festival | holiday | 节日 | 节
    examples: Night of Reeds | First Ember Day | Herring Week | 放灯节 | 尝新会
  custom:
    nouns: custom | tradition | ritual | 习俗 | 风俗 | 老规矩
    examples: door chalking | ribbon burning | the dawn walk | 挂艾草 | 踩高跷
  food:
    nouns: food | dish | 食物 | 吃食
    examples: honey knots | ember bread | 桂花糕 | 五色饭
  region:
    nouns: region | place | 地区 | 地方
    examples: Upper Varland | the Sedge Coast | 青溪县 | 云岭一带
relations:
  region:
    from: festival
    to: region
    names: celebrated_in | observed_in | obs_area | 流行地区 | 分布区域
    inverseNames: celebrates | local_holidays | 当地节日
    nouns: celebrating region | 流行地区
    backNouns: festival | 节日
    links: is celebrated in | 流行于
    backLinks: celebrate/celebrates/celebrated | 过 | 庆祝
    ask: where is {} a thing | where should I travel to experience {} | which parts keep {} | where do people mark {} | 哪儿的人过{} | 想凑{}的热闹该去哪 | {}在哪一带兴 | 什么地方还过{}
    askBack: what are the big days in {} | {}那边都过啥节
  custom:
    from: festival
    to: custom
    names: customs | marked_by | observance | 习俗 | 节俗
    inverseNames: practised_at | occasion | 所属节日
    nouns: custom | tradition | 习俗 | 讲究
    backNouns: occasion | 对应节日
    links: is marked by | involve/involves/involved | 讲究
    ask: what do people do on {} | how is {} spent | what goes on during {} | what will I be expected to join in at {} | {}都干些啥 | {}怎么过 | {}有啥说道 | 到了{}家家要做什么
    askBack: on what occasion is {} done | 过啥节才{}
  food:
    from: festival
    to: food
    names: traditional_food | eats | fare | 节令食品 | 应节食物
    inverseNames: eaten_at | 食用节日
    nouns: traditional food | 节令食品
    backLinks: is eaten at
    ask: what's on the table at {} | what should I cook for {} | what do families tuck into on {} | no {} is complete without which dish | {}吃啥 | {}桌上少不了哪样 | 过{}得备什么吃的 | {}家里都做啥好吃的
    askBack: which holiday calls for {} | {}是过啥节吃的
    check: is there a special dish for {} | {}有专门要吃的东西吗
  origin:
    from: custom
    to: region
    names: originated_in | birthplace | orig_loc | 发源地 | 起源地
    nouns: birthplace | place of origin | 发源地
    links: originate in/originates in/originated in | 起源于
    ask: where did {} start | where did {} spread from | which place can claim {} | where are the roots of {} | {}是打哪儿传来的 | {}最早哪里兴起的 | {}的根在哪 | 哪个地方先开始{}的
    askBack: which traditions began in {} | 哪些风俗是从{}传开的
  evolved:
    from: festival
    to: festival
    names: evolved_from | precursor | deriv_of | 前身 | 演变自
    inverseNames: gave_rise_to | 衍生节日
    nouns: forerunner | precursor | 前身
    backNouns: offshoot | 衍生节日
    links: grow out of/grows out of/grew out of | 脱胎于
    ask: what did {} use to be | which older feast lies behind {} | what turned into {} | what did {} take over from | {}是从啥节变来的 | {}早先是什么节 | {}往上能追到哪个节 | 哪个老节日成了今天的{}
    askBack: what did {} turn into | {}后来变成啥节了
    check: does {} come from an older feast | {}是别的节变来的吗
  date:
    from: festival
    to: date
    names: falls_on | next_dt | obs_date | 日期 | 节期
    nouns: date | 日期 | 日子
    links: fall on/falls on/fell on | 定在
    ask: when is {} | what day do I circle for {} | when does {} come round | {} this year is when | {}是哪天 | 今年{}几号 | 啥时候过{} | {}赶在几月
    check: is {} in winter | is {} coming up soon | {}快到了吗 | {}是不是已经过了
  daysOff:
    from: festival
    to: number
    names: days_off | hol_days | leave_d | 放假天数 | 假期长度
    nouns: number of days off | 放假天数
    ask: how long a break do we get for {} | how many days do offices shut for {} | how much time off is {} | how long are the kids home for {} | {}放几天 | {}能歇多久 | {}几天不用上班 | {}有多长的假
    check: do we get {} off | {}放假吗
  taboo:
    from: festival
    to: text
    names: taboo | donts | prohib | 禁忌 | 忌讳
    nouns: taboo | 禁忌 | 忌讳
    links: forbid/forbids/forbade | 忌
    ask: what mustn't I do on {} | what's bad luck during {} | how could I offend someone at {} | what's off limits on {} | {}不能干啥 | {}做什么不吉利 | {}当天要避开哪些事 | {}干了啥会挨老人骂
    check: is sweeping allowed on {} | {}能剪头发吗
  meaning:
    from: custom
    to: text
    names: symbolises | meaning | signif | 寓意 | 象征
    nouns: meaning | significance | 寓意 | 含义
    links: stand for/stands for/stood for | 象征
    ask: what's the point of {} | why do people bother with {} | what is {} supposed to bring | what's the idea behind {} | {}图个啥 | 为啥要{} | {}讨的什么彩头 | {}是什么意思
    check: is {} meant to bring luck | {}是为了辟邪吗
  listed:
    from: custom
    to: date
    names: heritage_listed | ich_yr | inscribed | 列入非遗时间 | 入遗年份
    nouns: heritage listing date | 入遗年份
    links: is inscribed in | 入选于
    ask: when did {} get protected status | since when has {} been official heritage | what year did {} make the list | when was {} formally recognised | {}哪年申遗成功的 | {}啥时候进的名录 | {}从哪年起受保护 | {}是几几年评上的
    check: is {} protected heritage | {}算非遗吗
  taste:
    from: food
    to: text
    names: flavour | taste | flav_prof | 口味 | 味道
    nouns: flavour | taste | 口味 | 味道
    ask: what's {} like to eat | is {} sweet or savoury | what should I expect biting into {} | how does {} taste | {}吃着啥味 | {}甜的还是咸的 | {}入口什么感觉 | {}是什么口的
    check: is {} spicy | {}甜不甜
shortcuts:
  - path: ^region/food
    nouns: local holiday food | 当地节庆美食
    ask: what do they eat on holidays in {} | {}的人过节都吃啥
