types:
  flight:
    nouns: flight | service | 航班 | 班机
    examples: NV 204 | QX1187 | Flight 88 | HL5521 | 云航3306
  airline:
    nouns: airline | carrier | 航空公司 | 航司
    examples: Nordvind Air | Pacific Tern | SkyLark | 云海航空 | 华翼航空
  airport:
    nouns: airport | airfield | 机场 | 空港
    examples: Eastmoor International | Port Selby Field | KRV | 临江国际机场 | 白沙机场
  city:
    nouns: city | town | 城市 | 地方
    examples: Oslo | Nairobi | Denver | 昆明 | 青岛
relations:
  operator:
    from: flight
    to: airline
    names: operated_by | airline | carrier | op_carrier | flownby | 承运航司 | 航空公司
    inverseNames: operates | flights | 执飞航班
    nouns: airline | operator | 航司 | 承运人
    backNouns: flight | 航班
    links: is operated by | is flown by
    backLinks: operate/operates/operated | fly/flies/flew | 执飞 | 运营
    ask: whose plane is {} | whose desk do I check in at for {} | who am I flying with on {} | {}是哪家的飞机 | 坐{}去哪家柜台值机 | {}哪个公司飞
    askBack: what is on the timetable for {} | what can I book with {} | {}都飞哪几班 | {}有啥班次可以订
  origin:
    from: flight
    to: airport
    names: origin | departs_from | from_airport | dep_apt | src | 出发机场 | 始发地
    inverseNames: departures | 出港航班
    nouns: origin | departure airport | 出发机场 | 始发站
    backNouns: departure | 出港航班
    links: depart from/departs from/departed from | leave from/leaves from/left from | 起飞于 | 始发于
    ask: where do I board {} | where does {} take off | where is {} coming from | {}从哪儿飞 | {}在哪登机 | 赶{}要去哪个机场
    askBack: what flies out of {} | what can I catch at {} | 从{}走的有哪几班 | 在{}能坐上什么飞机
  destination:
    from: flight
    to: airport
    names: destination | arrives_at | to_airport | arr_apt | dst | 到达机场 | 目的地
    inverseNames: arrivals | 进港航班
    nouns: destination | arrival airport | 目的地 | 到达机场
    backNouns: arrival | 进港航班
    links: land at/lands at/landed at | fly to/flies to/flew to | 飞往 | 降落在
    ask: where is {} headed | where does {} touch down | where do I meet someone off {} | {}飞哪儿 | {}在哪落地 | 接{}得去哪儿
    askBack: what comes into {} | how can I fly to {} | 去{}坐哪班 | 哪些飞机落{}
  hub:
    from: airline
    to: airport
    names: hub | home_base | based_at | has_hub | mainbase | 枢纽 | 主基地
    nouns: hub | home base | 枢纽 | 基地
    links: is based at | 驻扎在
    ask: where does {} keep its fleet | where would I change planes with {} | where is home for {} | {}的大本营在哪 | 坐{}一般在哪中转 | {}的飞机都停哪儿
    askBack: who calls {} home | which carriers work out of {} | 哪些航司以{}为家 | {}是谁的大本营
  city:
    from: airport
    to: city
    names: serves | city | municipality | located_in | metro_area | 所在城市 | 服务城市
    nouns: city | location | 所在城市 | 所在地
    backNouns: airport | 机场
    links: serve/serves/served | is located in | 位于 | 服务
    ask: where is {} | what town is {} next to | where am I if I land at {} | {}在哪儿啊 | {}是哪个地方的 | 出了{}是哪座城
    askBack: where do I fly into for {} | where do planes land in {} | 去{}飞哪个场 | 在{}坐飞机去哪儿坐
  duration:
    from: flight
    to: number
    names: duration | block_time | air_time_min | elapsed | dur_hrs | 飞行时长 | 航程时间
    nouns: duration | flying time | 飞行时长 | 用时
    links: last/lasts/lasted | take/takes/took | 耗时
    ask: how long will I be on {} | how many hours is {} | how long is {} in the air | {}要飞多久 | {}得坐几个钟头 | {}在天上待多长时间
    check: is {} over in two hours | {}飞得久吗 | {}三小时能到不
  distance:
    from: flight
    to: number
    names: distance | dist_km | miles | stage_length | routelen | 航距 | 里程
    nouns: distance | mileage | 航距 | 里程
    links: cover/covers/covered | 飞行
    ask: how far does {} go | how many miles is {} | how much ground does {} cover | {}飞多远 | {}全程几公里 | {}这一趟有多远
    check: is {} long-haul | {}飞得远不远 | {}算长途吗
  delay:
    from: flight
    to: number
    names: delay | avg_delay_min | arrdelay | late_by | mins_late | 延误时长 | 晚点分钟
    nouns: delay | average delay | 延误时长 | 晚点时间
    links: is delayed by | 延误
    ask: how late is {} | how far behind schedule is {} | how much longer do I wait for {} | {}晚了多久 | {}拖了几分钟 | {}还得多等多久
    check: is {} on time | is {} running late | {}准点吗 | {}又晚了吗
  founded:
    from: airline
    to: date
    names: founded | est_year | commenced | inception | startedops | 成立时间 | 创办年份
    nouns: founding year | founding date | 成立时间 | 创办年份
    links: is founded in | 成立于
    ask: how long has {} been flying | when did {} get started | how old is {} | {}哪年办起来的 | {}有多少年历史 | {}啥时候有的
    check: is {} a young airline | {}是老牌航司吗 | {}有五十年了吗
  code:
    from: airport
    to: text
    names: iata | iata_code | apt_cd | ident | locid | 三字码 | 机场代码
    nouns: code | IATA code | 三字码 | 代码
    ask: what three letters stand for {} | how is {} shown on a bag tag | abbreviate {} | {}缩写是啥 | {}在行李条上怎么写 | {}是哪三个字母
shortcuts:
  - path: ^operator/destination
    nouns: destination | 通航点
    ask: where can {} take me | where does {} fly | {}都飞哪些地方 | 坐{}能去哪儿
  - path: ^origin/destination
    nouns: nonstop destination | 直飞目的地
    ask: where can I get to nonstop from {} | 从{}能直飞哪儿
