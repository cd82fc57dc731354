types:
  explorer:
    nouns: explorer | navigator | adventurer | seafarer | 探险家 | 航海家 | 冒险家
    person: true
    examples: Duarte Valmor | Ingrid Skarholt | Captain Ezra Pell | 沈望洋 | 马远舟
  voyage:
    nouns: voyage | expedition | journey | trip | 航行 | 远航 | 探险 | 考察
    examples: the Second Austral Expedition | Pell's Northern Voyage | 第三次南溟远航 | 冰原考察行动
  ship:
    nouns: ship | vessel | boat | 船 | 帆船 | 船只
    examples: Santa Lucerna | HMS Petrel Star | 破浪号 | 长风号
  place:
    nouns: place | location | spot | 地方 | 地点 | 去处
    examples: Cape Sorrel | Port Almeda | the Tern Islands | 望潮港 | 落星屿
relations:
  leader:
    from: voyage
    to: explorer
    names: led_by | commander | leader | cmdr | 领队 | 指挥者
    inverseNames: led | commanded | 率领
    nouns: leader | commander | 领队 | 指挥官 | 带头人
    backNouns: expedition | voyage | 远航 | 探险
    links: is led by | 听命于
    backLinks: lead/leads/led | head/heads/headed | 率领 | 指挥
    ask: who led {} | who called the shots on {} | who was in charge during {} | commander for {} | {}谁带的队 | {}是谁说了算 | {}的领队是哪位 | {}由谁挂帅
    askBack: what trips did {} head up | {}带队跑过哪几趟
  ship:
    from: voyage
    to: ship
    names: vessel | flagship | sailed_in | vsl | 所用船只 | 旗舰
    inverseNames: used_on | voyages | 参与航行
    nouns: ship | flagship | 旗舰 | 用船
    backNouns: voyage | 航行
    links: use/uses/used | 使用 | 动用
    ask: what did they sail on {} | which ship made {} | what carried the men on {} | flagship for {} | {}坐的什么船 | {}开的是哪一艘 | {}的旗舰叫啥 | {}是靠什么漂洋过海的
    askBack: what expeditions was {} taken on | {}跑过哪些远航
  departed:
    from: voyage
    to: place
    names: departed_from | origin | port_out | dep_loc | 出发地 | 起航港
    nouns: starting point | port of departure | 出发地 | 起点
    links: depart from/departs from/departed from | 始发于
    ask: where did {} set off from | where did {} depart | which harbour saw {} off | where did they weigh anchor for {} | {}从哪儿出发 | {}在哪起的锚 | {}是打哪个港走的 | {}起点在哪
    askBack: which expeditions left from {} | 从{}启程的远航有哪些
  reached:
    from: voyage
    to: place
    names: reached | destination | landfall | arr_loc | 到达地 | 终点
    nouns: destination | landfall | 目的地 | 终点
    links: reach/reaches/reached | 抵达 | 到达
    ask: where did {} end up | what did {} reach | how far did {} get | where did they come ashore on {} | {}最后到了哪 | {}在哪儿靠的岸 | {}终点是什么地方 | {}一路开到哪去了
    askBack: which trips made it to {} | 哪几次探险到过{}
    check: did {} reach the pole | {}到南极了吗
  discovered:
    from: place
    to: explorer
    names: discovered_by | first_charted_by | disc_by | 发现者 | 首位到达者
    inverseNames: discovered | discoveries | 发现
    nouns: discoverer | finder | 发现者 | 发现人
    backNouns: discovery | find | 发现
    links: is discovered by | is charted by
    backLinks: discover/discovers/discovered | chart/charts/charted | 发现 | 找到
    ask: who put {} on the map | who discovered {} | who got to {} first | who stumbled on {} | {}是谁发现的 | 头一个踏上{}的是谁 | 谁把{}画进海图的 | 最早是谁找到{}的
    askBack: what did {} find | {}找到过哪些新地方
  served:
    from: explorer
    to: explorer
    names: served_under | apprenticed_to | ex_captain | 曾效力于 | 老船长
    nouns: former captain | old skipper | 老船长 | 老上司
    backNouns: former subordinate | protege | 老部下 | 旧部
    links: serve under/serves under/served under | 追随 | 效力于
    ask: who did {} serve under | who showed {} the ropes | who did {} take orders from as a youngster | under whom did {} first go to sea | {}早年跟谁混的 | {}在谁手下干过 | 是谁带{}入行的 | {}给哪位老船长效过力
    askBack: who started out under {} | {}手底下出过哪些人
  sailed:
    from: voyage
    to: date
    names: start_date | set_sail | dep_dt | 起航日期 | 出发时间
    nouns: departure date | start date | 起航日期 | 出发时间
    links: start in/starts in/started in | 启程于
    ask: when did {} get under way | start date for {} | what year did {} leave port | when did {} start | {}哪年出发的 | {}啥时候扬的帆 | {}是几月动身的 | {}起航是哪天
    check: did {} begin before 1600 | {}是十五世纪出发的吗
  days:
    from: voyage
    to: number
    names: duration_days | days_at_sea | dur | 历时 | 航行天数
    nouns: duration | time at sea | 历时 | 天数
    ask: how long did {} take | how many days were they gone on {} | duration of {} | how long did {} drag on | {}花了多久 | {}在海上漂了多少天 | {}历时多长 | {}一来一回要几天
    check: did {} last over a year | {}超过一年了吗
  deaths:
    from: voyage
    to: number
    names: deaths | lives_lost | n_dead | 死亡人数 | 遇难人数
    nouns: death toll | number of deaths | 死亡人数 | 遇难人数
    ask: how many never came home from {} | death toll on {} | how many died during {} | how many lives did {} cost | {}死了多少人 | {}有几个没能回来 | {}折了多少人手 | {}遇难人数是多少
    check: did everyone survive {} | {}死过人吗
  tonnage:
    from: ship
    to: number
    names: tonnage | burthen | tons_bm | 吨位 | 排水量
    nouns: tonnage | displacement | 吨位 | 排水量
    ask: how big was {} | how many tons was {} | tonnage for {} | what did {} displace | {}多少吨 | {}有多大个儿 | {}排水量多少 | {}是几吨级的
    check: was {} a big ship | {}算大船吗
  wreck:
    from: ship
    to: place
    names: wrecked_at | sank_off | loss_site | 沉没地点 | 失事地
    nouns: wreck site | final resting place | 沉没地点 | 失事地点
    links: sink off/sinks off/sank off | 沉没于
    ask: where did {} go down | where is the wreck of {} | where would I dive to see {} | where was {} lost | {}沉哪儿了 | {}在哪出的事 | 打捞{}得去哪 | {}的残骸在什么地方
    askBack: what sank near {} | {}附近沉过哪些船
    check: did {} sink | {}沉了吗
shortcuts:
  - path: ^leader/reached
    ask: where did {} travel to | {}带队到过哪些地方
