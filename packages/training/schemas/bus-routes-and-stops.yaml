types:
  route:
    nouns: bus route | bus | line | 公交线路 | 公交车
    examples: Route 47 | X9 Express | Night Owl N3 | the 112 | 306路 | 快速公交2号线
  stop:
    nouns: stop | bus stop | 车站 | 公交站
    examples: Elm & 5th | Market Cross | Infirmary Gate | 柳林桥东 | 文化宫站
  operator:
    nouns: operator | bus company | 公交公司 | 运营商
    examples: Valley Transit | Redline Coaches | 临江公交二公司 | 顺达巴士
relations:
  calls:
    from: route
    to: stop
    names: stops_at | serves | stop_id | calls_at | 途经站点 | 停靠站
    inverseNames: served_by | routes | 途经线路
    nouns: stop | 停靠站 | 站点
    backNouns: bus | route | 线路
    links: stop at/stops at/stopped at | serve/serves/served | 停靠 | 经过
    ask: where does {} stop | list the stops on {} | where can I hop on {} | what places does {} go by | {}停靠哪些站 | {}途经站点 | {}在哪儿能上 | {}一路都走哪些地方
    askBack: which buses stop at {} | what can I catch from {} | 哪些车停靠{} | 去{}坐几路
    check: does {} go past the hospital | {}到火车站吗
  origin:
    from: route
    to: stop
    names: origin | starts_from | first_stop | orig_stop_id | 起点站 | 始发站
    nouns: first stop | origin | 起点站 | 始发站
    links: start from/starts from/started from | 始发于
    ask: what's the first stop of {} | origin of {} | where does {} set off from | where do I board {} while it's still empty | {}起点站是哪 | {}从哪始发 | {}打哪儿开出来 | 想坐{}的空车得去哪站
    askBack: which routes start from {} | what begins its run at {} | 哪些车从{}始发 | {}是哪几路的头一站
  terminus:
    from: route
    to: stop
    names: terminus | last_stop | dest | headsign_stop | 终点站 | 末站
    nouns: terminus | last stop | 终点站
    links: terminate at/terminates at/terminated at | 开往
    ask: where does {} terminate | last stop on {} | where is {} headed | if I fall asleep on {} where do I wake up | {}终点站是哪 | {}的末站叫啥 | {}最后开到哪儿 | 在{}上睡过头会被拉到哪
    askBack: what terminates at {} | which buses go no further than {} | 哪些车终点是{} | 哪几路到{}就不走了
  operator:
    from: route
    to: operator
    names: operated_by | agency_id | operator | 运营公司 | 运营方
    inverseNames: operates | 运营线路
    nouns: operator | 运营公司
    links: is operated by | 隶属于
    backLinks: operate/operates/operated | run/runs/ran | 运营
    ask: who operates {} | {} operator | who do the drivers on {} work for | which company do I complain to about {} | {}是谁运营的 | {}的运营公司 | {}归哪家管 | 投诉{}该找哪个单位
    askBack: what does {} operate | which lines belong to {} | {}运营哪些线路 | {}手里有哪几路车
  walk:
    from: stop
    to: stop
    mutual: true
    names: walkable_to | nearby_stop | xfer_stop | 邻近站点 | 步行换乘站
    nouns: nearby stop | 邻近站点
    links: is within walking distance of | is near | 邻近
    ask: which stops are near {} | walking transfers from {} | where else can I wait if {} is closed | what's just round the corner from {} | {}邻近有哪些站 | {}步行能换乘到哪站 | {}封了旁边还能去哪等车 | 从{}走两步能到哪个站牌
    check: is there another stop close to {} | {}附近还有别的站吗
  headway:
    from: route
    to: number
    names: headway_min | frequency | interval | headway_secs | 发车间隔 | 班次间隔
    nouns: frequency | headway | 发车间隔
    ask: what's the frequency of {} | interval between buses on {} | how often does {} come | just missed {}, how long till another | {}发车间隔多久 | {}班次间隔几分钟 | {}多久一趟 | 刚错过{}，下一辆得等多久
    check: does {} come often | {}好等吗 | {}车多不多
  fare:
    from: route
    to: number
    names: fare | single_fare | fare_amt | 票价 | 车费
    nouns: fare | ticket price | 票价 | 车费
    links: charge/charges/charged | 收费
    ask: what's the fare on {} | {} ticket price | how much to ride {} | what comes off my card when I tap on {} | {}票价多少 | {}车费几块 | 坐{}要投多少钱 | 上{}刷一下扣多少
    check: is {} free | {}两块钱够吗
  last:
    from: route
    to: text
    names: last_departure | last_bus | svc_end | 末班时间 | 末班车
    nouns: last departure time | 末班时间
    ask: when is the last bus on {} | last departure for {} | how late does {} run | what time must I leave the pub to still get {} | {}末班车几点 | {}的末班时间 | {}几点收车 | 加班到多晚还赶得上{}
    check: does {} run after midnight | {}晚上十一点还有吗
  launched:
    from: route
    to: date
    names: launched | service_start_date | intro_dt | 开通日期 | 开线时间
    nouns: launch date | 开通日期
    links: is launched in | 开通于
    ask: when was {} launched | launch date of {} | since when has {} been running | what year did we get {} | {}什么时候开通的 | {}开线是哪天 | 啥时候有{}的 | {}从哪年跑到现在
    check: is {} a new service | {}是新开的线吗
  facilities:
    from: stop
    to: text
    names: facilities | amenities | stop_equip | 站台设施 | 配套设施
    nouns: facility | amenity | 设施
    links: is equipped with | 配有
    ask: what facilities does {} have | amenities at {} | what's there at {} while I wait | what has {} got besides a pole | {}有什么设施 | {}站台配套怎么样 | {}除了站牌还有啥 | 在{}等车有什么能用的
    check: is there a bench at {} | will I stay dry waiting at {} | {}有雨棚吗 | {}有地方坐吗
  boardings:
    from: stop
    to: number
    names: daily_boardings | ridership | avg_ons | 日均客流 | 上车人数
    nouns: ridership | daily boardings figure | 客流量
    ask: daily boardings at {} | what's the ridership of {} | how busy is {} | how many people get on at {} each day | {}日均客流多少 | {}客流量多大 | 每天多少人在{}上车 | {}一天有多少人来坐车
    check: does {} get crowded | {}人多吗
  phone:
    from: operator
    to: text
    names: phone | agency_phone | hotline | tel | 服务热线 | 电话
    nouns: phone number | hotline | 电话 | 服务热线
    ask: phone number for {} | what's the hotline of {} | how do I reach {} | what do I dial to talk to someone at {} | {}电话多少 | {}的服务热线 | 怎么联系{} | 找{}的客服该拨什么号
    check: can I ring {} | {}有客服电话吗
shortcuts:
  - path: calls/^calls
    nouns: connecting route | 换乘线路
    ask: what can I change to from {} | which buses share a stop with {} | {}能换乘哪些车 | 坐{}半路能倒几路
  - path: operator/phone
    ask: I left my bag on {}, what number do I call | what number do I ring to complain about {} | 东西落在{}上了打什么电话 | 投诉{}拨哪个号
