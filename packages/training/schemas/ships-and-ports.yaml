types:
  ship:
    nouns: ship | vessel | 船 | 船舶
    examples: MV Amber Tern | Polar Finch | Cape Meridian | 远帆18号 | 海岚轮
  port:
    nouns: port | harbour | 港口 | 港
    examples: Port Selwick | Karrow Harbour | 白鹭湾港 | 东屿港
  country:
    nouns: country | state | 国家 | 国
    examples: Norland | Republic of Tavira | 澜西国 | 南屿共和国
  captain:
    nouns: captain | mariner | 船长 | 航海员
    person: true
    examples: Ines Halvard | Rufus Dane | 郑海川 | 欧阳澈
relations:
  origin:
    from: ship
    to: port
    names: last_port | departed_from | pol | orig | 出发港 | 上一港
    inverseNames: departures | 离港船舶
    nouns: port of departure | last port | 出发港 | 上一港
    backNouns: departure | 离港船
    links: sail from/sails from/sailed from | 驶离
    ask: where is {} coming from | where did {} cast off | where did {} last call | where did {} set out | {}从哪开来的 | {}在哪儿起的锚 | {}上一站停的哪 | {}打哪儿出发
    askBack: what has sailed out of {} | outbound from {} | 哪些船刚离开{} | 从{}开出来的有啥
  destination:
    from: ship
    to: port
    names: destination | bound_for | pod | next_port | 目的港 | 下一港
    inverseNames: arrivals | expected | 预抵船舶
    nouns: destination | next port | 目的港
    backNouns: expected arrival | 预抵船
    links: is bound for | head to/heads to/headed to | 驶往 | 开往
    ask: where is {} headed | where will {} tie up next | where is {} making for | next stop for {} | {}往哪开 | {}下一站靠哪 | {}这趟去哪儿 | {}要到哪儿卸货
    askBack: what is inbound to {} | which vessels is {} expecting | 哪些船正往{}来 | {}在等哪几条船
  home:
    from: ship
    to: port
    names: home_port | port_of_registry | por | 船籍港 | 母港
    nouns: home port | port of registry | 母港 | 船籍港
    links: is based at | is registered at | 注册于
    ask: which harbour does {} call home | what port is painted on the stern of {} | where is {} based | which harbour has {} on its register | {}老家是哪个港 | {}船尾写的哪个港 | {}在哪个港登记的 | {}常驻哪儿
    askBack: which vessels call {} home | fleet based at {} | 哪些船以{}为家 | 在{}登记的有哪几条
  flag:
    from: ship
    to: country
    names: flag | flag_state | flg | 船旗国 | 船籍
    nouns: flag state | 船旗国
    links: is flagged in | sail under/sails under/sailed under | 入籍
    ask: whose colours does {} fly | what nationality is {} | whose law applies aboard {} | flag of {} | {}挂哪国旗 | {}是哪国的船 | {}入的哪国籍 | {}上适用哪国法律
    askBack: what flies the colours of {} | merchant fleet of {} | 哪些船挂{}的旗 | {}籍的船有啥
  country:
    from: port
    to: country
    names: country | located_in | iso2 | ctry | 所在国 | 国别
    inverseNames: ports | 境内港口
    nouns: country | 所在国
    backNouns: seaport | 港口
    links: is in | lie in/lies in/lay in | 位于
    ask: whose coast is {} on | whose customs do I clear at {} | where in the world is {} | what nation has {} | {}在哪国 | {}是哪个国家的地盘 | 到{}要过哪国海关 | {}在哪国海岸上
    askBack: where can a ship dock in {} | harbours of {} | {}有哪些地方能靠船 | 走海运到{}能进哪儿
  master:
    from: ship
    to: captain
    names: master | captain | skipper | cmd_by | 船长 | 指挥人
    inverseNames: commands | 执掌船舶
    nouns: captain | skipper | 船长
    links: is commanded by
    backLinks: command/commands/commanded | skipper/skippers/skippered | 指挥 | 执掌
    ask: who is in charge aboard {} | who has the bridge on {} | who is at the helm of {} | who does the crew of {} answer to | {}上谁说了算 | {}的船老大是谁 | {}是谁在掌舵 | {}这趟谁带队
    askBack: what is under the command of {} | which vessel has {} got | {}开的哪条船 | {}在哪艘上当家
  sister:
    from: ship
    to: ship
    mutual: true
    names: sister_ship | same_class | twin | 姊妹船 | 同型船
    nouns: sister ship | 姊妹船 | 同型船
    links: is a sister of
    ask: what was built to the same plans as {} | which hulls are twins of {} | what else is in the same class as {} | sisters of {} | 哪条船跟{}一个模子 | {}同型的还有啥 | 和{}用一套图纸的是哪艘 | {}有哪些姐妹
    check: is {} one of a kind | {}是独一艘吗
  eta:
    from: ship
    to: date
    names: eta | arrives | due_in | arr_ts | 预计到港时间 | 预抵时间
    nouns: arrival time | ETA | 预计到港时间
    links: is due on | 抵达于
    ask: when does {} get in | when should we expect {} | what day will {} make land | eta {} | {}啥时候到 | {}哪天能靠岸 | {}预计几号进港 | 等{}要等到什么时候
    check: will {} be in by Friday | {}明天能到吗
  dwt:
    from: ship
    to: number
    names: dwt | deadweight | tonnage | cap | 载重吨 | 载重量
    nouns: deadweight | tonnage | 载重量 | 吨位
    links: carry/carries/carried | 载重
    ask: how much can {} haul | how many tonnes will {} take | how much cargo fits in {} | what can {} lift fully laden | {}能装多少 | {}是几万吨的 | {}一趟拉多少货 | {}满载多少吨
    check: can {} take 50000 tonnes | {}是万吨轮吗
  speed:
    from: ship
    to: number
    names: speed | sog | kts | 航速 | 对地速度
    nouns: speed | 航速
    ask: how fast is {} going | how many knots is {} making | what pace is {} keeping | what is {} doing over the ground | {}跑多快 | {}现在几节 | {}一小时走多少海里 | {}开得有多快
    check: is {} moving | has {} stopped | {}在动吗 | {}是不是停着
  depth:
    from: port
    to: number
    names: max_draft | depth_m | chan_dep | 水深 | 最大吃水
    nouns: depth | draught limit | 水深 | 吃水限制
    ask: how deep is {} | how much water is there alongside at {} | how much can I draw and still enter {} | draught limit at {} | {}水有多深 | 吃水几米能进{} | {}航道多少米深 | {}最多容得下多大吃水
    check: is {} a deepwater harbour | {}是深水港吗
  callsign:
    from: ship
    to: text
    names: call_sign | csign | radio_id | 呼号 | 无线电呼号
    nouns: call sign | 呼号
    ask: how do I hail {} | what does {} go by on the radio | what letters does {} answer to on VHF | callsign {} | 电台里怎么叫{} | {}呼号多少 | 甚高频上喊{}用啥代号 | {}无线电报的什么号
shortcuts:
  - path: destination/country
    nouns: destination country | 目的国
    ask: which country is {} sailing to | {}要开去哪个国家
  - path: home/^home
    ask: what else shares a home harbour with {} | 哪些船和{}同一个母港
