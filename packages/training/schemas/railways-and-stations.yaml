types:
  train:
    nouns: train | service | 列车 | 车次
    examples: Coastal Express | IC 204 | Night Owl | G102 | Z21次
  station:
    nouns: station | railway station | 车站 | 火车站
    examples: Kings Bridge | Milton Central | 南京南站 | 汉口站
  line:
    nouns: line | railway | 线路 | 铁路
    examples: Northern Main Line | Valley Line | 京沪高铁 | 成昆线
  operator:
    nouns: operator | rail company | 运营商 | 铁路公司
    examples: Northrail | TransAlpine | 上海铁路局 | 广铁集团
relations:
  origin:
    from: train
    to: station
    names: origin | departs_from | from_stn | start | 始发站 | 起点
    inverseNames: departures | 始发列车
    nouns: origin | starting station | 始发站 | 起点
    backNouns: departure | 始发列车
    links: start from/starts from/started from | 始发于
    ask: where does {} set off | where does {} begin its run | where is {} coming from | {}从哪儿开出 | {}打哪儿来 | {}是哪站发的
    askBack: what sets off from {} | which services begin at {} | 哪些车从{}发 | {}有啥始发车
  terminus:
    from: train
    to: station
    names: destination | terminates_at | to_stn | terminus | 终点站 | 终到站
    inverseNames: arrivals | 终到列车
    nouns: destination | terminus | 终点站 | 目的地
    links: terminate at/terminates at/terminated at | is bound for | 开往
    ask: where is {} going | where does {} end up | how far can I ride {} | {}开到哪儿 | {}往哪去的 | {}坐到头是哪站
    askBack: what finishes its run at {} | which services end at {} | 哪些车开到{}就不走了 | 以{}为终点的有哪几趟
  stops:
    from: train
    to: station
    names: stops | calls_at | via | stopovers | 经停站 | 途经
    inverseNames: served_by | 停靠列车
    nouns: stop | calling point | 经停站 | 途经站
    links: call at/calls at/called at | stop at/stops at/stopped at | 经停 | 停靠
    backLinks: is served by
    ask: where can I hop off {} | where does {} pull in on the way | what is along the route of {} | {}中间停哪儿 | {}路过哪些站 | 坐{}半道能在哪下
    askBack: what can I catch at {} | what pulls in at {} | 在{}能坐哪些车 | 哪几趟在{}停
    check: is {} nonstop | {}是直达的吗 | {}中途停不停
  line:
    from: station
    to: line
    names: line | on_line | route | railline | 所在线路 | 线路
    inverseNames: stations | 沿线车站
    nouns: line | route | 线路 | 所在铁路
    backNouns: station | 沿线车站
    links: is on | 位于
    backLinks: run through/runs through/ran through | 经过
    ask: which tracks pass {} | what do I ride to reach {} | what can I change to at {} | {}在哪条线上 | 去{}走几号线 | {}通哪些铁路
    askBack: where can I get on along {} | list everything along {} | {}沿途有哪些站 | {}都设了啥站
    check: is {} an interchange | {}能换乘吗 | {}通不通高铁
  operator:
    from: line
    to: operator
    names: operator | operated_by | toc | run_by | 运营单位 | 运营方
    inverseNames: operates | network | 运营线路
    nouns: operator | operating company | 运营单位 | 运营方
    links: is operated by
    backLinks: operate/operates/operated | run/runs/ran | 运营
    ask: who is in charge of {} | who do I complain to about {} | whose network is {} in | {}归谁管 | {}是哪个局的 | {}出了问题找哪家
    askBack: what is in the network of {} | where does {} provide service | {}管哪几条线 | {}手底下有啥线路
  departs:
    from: train
    to: date
    names: departure_time | dep | departs_at | deptime | 发车时间 | 开点
    nouns: departure time | leaving time | 发车时间 | 出发时间
    links: leave at/leaves at/left at | 发车于
    ask: when does {} pull out | what time must I be on {} | when is {} off | {}几点开 | {}啥时候走 | 赶{}得几点上车
    check: has {} left yet | {}开走了吗 | {}是早上发的不
  arrives:
    from: train
    to: date
    names: arrival_time | arr | eta | arrives_at | 到达时间 | 到点
    nouns: arrival time | ETA | 到达时间 | 到站时间
    links: arrive at/arrives at/arrived at | 抵达于
    ask: when does {} get in | what time is {} due | when should I be there to meet {} | {}几点到 | {}啥时候进站 | 接{}得几点去
    check: does {} get in before dark | {}到了没 | {}当天能到吗
  speed:
    from: line
    to: number
    names: max_speed | vmax_kmh | linespeed | design_speed | 设计时速 | 最高速度
    nouns: top speed | speed limit | 设计时速 | 最高速度
    ask: how fast is {} | how quickly can trains go on {} | how many km/h on {} | {}能跑多快 | {}一小时跑多少公里 | {}最快开到多少
    check: is {} high-speed | {}快不快 | {}算高铁吗
  opened:
    from: line
    to: date
    names: opened | opening_date | in_service_since | open_yr | 开通日期 | 通车时间
    nouns: opening date | inauguration date | 开通日期 | 通车时间
    links: is opened in | 开通于
    ask: how old is {} | when did the first train run on {} | since when has {} carried passengers | {}哪年通的车 | {}跑了多少年了 | {}啥时候开始载客
    check: is {} running yet | {}通了吗 | {}是老线不
  platforms:
    from: station
    to: number
    names: platforms | num_platforms | plat_cnt | tracks | 站台数 | 站台数量
    nouns: platform count | number of platforms | 站台数 | 站台规模
    ask: how many trains can stand at {} at once | how big is {} | how many bays has {} got | {}有几个站台 | {}能同时停几趟车 | {}规模多大
    check: is {} a big station | {}是大站吗 | {}站台多不多
shortcuts:
  - path: line/^line
    nouns: station on the same line | 同线车站
    ask: where can I get from {} without changing | 从{}不换乘能到哪
