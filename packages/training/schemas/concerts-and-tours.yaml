types:
  concert:
    nouns: concert | gig | show | 演唱会 | 演出 | 场次
    examples: Harbour Lights Night 2 | Midsummer Unplugged | 星河跨年夜 | 回声首场
  act:
    nouns: artist | act | band | 歌手 | 艺人 | 乐队
    person: true
    examples: The Paper Foxes | Nola Reyne | 许晚舟 | 逆风电台
  tour:
    nouns: tour | concert tour | 巡演 | 巡回演唱会
    examples: Afterglow World Tour | Small Rooms Tour | 漫游者巡演 | 南风过境
  venue:
    nouns: venue | arena | 场馆 | 场地
    examples: Ironworks Hall | Bayfront Arena | 临江体育馆 | 旧仓现场
relations:
  headliner:
    from: concert
    to: act
    names: headliner | main_act | top_bill | artist_1 | 主演艺人 | 压轴嘉宾
    inverseNames: headlines | headline_shows | 专场
    nouns: headliner | main act | 压轴艺人
    links: is headlined by
    backLinks: headline/headlines/headlined | 领衔
    ask: who tops the bill at {} | who is everyone going to {} to see | who closes out {} | big name at {} | {}是谁的场子 | {}谁压轴 | {}最后出场的是谁 | 大家去{}是冲着谁
    askBack: where is {} top of the bill | {}开了哪些专场
  opener:
    from: concert
    to: act
    names: support_act | opener | warmup | supp | 暖场嘉宾 | 开场艺人
    inverseNames: opens | supports | 暖场场次
    nouns: opening act | support act | 暖场嘉宾
    backLinks: open/opens/opened | 暖场
    ask: who's on first at {} | who warms up the crowd at {} | who will I miss if I'm late to {} | support for {} | {}谁先上 | {}请了谁热场 | {}正主出来之前谁唱 | {}头一个登台的是谁
    askBack: which shows did {} warm up for | {}给哪些演出热过场
    check: does {} have a warm-up | {}有人热场吗
  tour:
    from: concert
    to: tour
    names: part_of_tour | tour_id | leg_of | 所属巡演 | 巡演
    inverseNames: stops | dates | 巡演场次
    nouns: tour | 所属巡演
    backNouns: stop | show | 场次 | 分站
    links: is part of | 属于
    backLinks: include/includes/included | 包含
    ask: what run of shows is {} in | {} is a stop on what | which tour does {} count toward | what string of dates includes {} | {}是哪轮巡演里的 | {}算哪一巡 | {}是什么巡回的一站 | {}归在哪个系列里
    askBack: list the stops on {} | {}都有哪几站
    check: is {} a one-off | {}是单独加的一场吗
  venue:
    from: concert
    to: venue
    names: venue | held_at | loc_id | 演出场馆 | 地点
    inverseNames: hosts | bookings | 承办演出
    nouns: venue | location | 场馆 | 演出地点
    links: is held at | take place at/takes place at/took place at | 落地
    backLinks: host/hosts/hosted | 承办
    ask: where is {} | where do I tell the cab to go for {} | which hall did they book for {} | where do I turn up for {} | {}在哪开 | 看{}要去哪儿 | {}定在哪个馆 | 去{}导航该搜啥
    askBack: what's on at {} | {}最近有啥可看的
  date:
    from: concert
    to: date
    names: show_date | event_dt | starts_at | 演出日期 | 开演时间
    nouns: date | show date | 演出日期 | 开演时间
    links: is scheduled for | 定于
    ask: when is {} | what night is {} on | which evening should I keep free for {} | when does {} kick off | {}几号 | {}啥时候开唱 | 看{}得请哪天的假 | {}排在哪天
    check: have I missed {} | is {} on a weekend | {}已经开完了吗 | {}赶上周末没
  onsale:
    from: concert
    to: date
    names: onsale_dt | tickets_from | presale_start | 开票时间 | 开售日期
    nouns: on-sale date | 开票时间
    ask: when can I book {} | when do tickets for {} drop | when should I join the queue for {} | box office opening for {} | {}啥时候能抢 | {}几点放票 | 抢{}闹钟定几点 | {}哪天开始卖
    check: can I book {} yet | {}现在能买了吗
  price:
    from: concert
    to: number
    names: ticket_price | face_value | ga_usd | 票价 | 票面价
    nouns: ticket price | face value | 票价
    links: cost/costs/cost | 卖
    ask: how much to get into {} | what's a seat at {} going for | what's the damage for {} | how much should I save for {} | {}一张多少钱 | 看{}得花多少 | {}门票啥价 | 进{}要掏几百
    check: is {} free | is {} pricey | {}要钱吗 | 五百块够看{}吗
  capacity:
    from: venue
    to: number
    names: capacity | max_pax | seats | cap | 容量 | 座位数
    nouns: capacity | seat count | 容量 | 座位数
    links: hold/holds/held | 容纳
    ask: how many fit in {} | how big a crowd can {} take | what's a full house at {} | how big is {} | {}能坐多少人 | {}装得下几万人 | {}坐满是多少 | {}场子有多大
    check: is {} a small room | {}是万人场吗
  gross:
    from: tour
    to: number
    names: gross | revenue_usd | total_take | 总收入 | 巡演收入
    nouns: gross | takings | 总收入
    links: gross/grosses/grossed | 进账
    ask: how much did {} bring in | what did {} rake in | how much did fans spend on seats for {} | money made on {} | {}挣了多少 | {}一轮下来卖了多少钱 | {}吸金多少 | {}流水有多大
    check: did {} make over a million | {}收入过亿了吗
  promoter:
    from: tour
    to: text
    names: promoter | presented_by | org_name | 主办方 | 主办单位
    nouns: promoter | organiser | 主办方
    links: is promoted by | is presented by
    ask: which company is putting on {} | who runs the business side of {} | who do I chase for a refund on {} | what outfit is behind {} | {}是哪家办的 | {}谁操盘的 | {}退票该找哪家公司 | {}背后是什么公司
shortcuts:
  - path: ^tour/venue
    nouns: tour venue | 巡演场馆
    ask: which halls does {} pass through | {}会去哪些馆
  - path: ^headliner/opener
    ask: who has opened for {} | 谁给{}暖过场
