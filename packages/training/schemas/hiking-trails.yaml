types:
  trail:
    nouns: trail | hike | route | 步道 | 徒步路线
    examples: Raven Ridge Loop | Old Tinkers Way | Three Tarns Traverse | 云杉坪古道 | 白鹿岭环线
  trailhead:
    nouns: trailhead | access point | 登山口 | 出入口
    examples: Alder Gap | Miller's Gate | North Fork Lot | 石门村口 | 望溪垭口
  hut:
    nouns: hut | shelter | 山屋 | 驿站
    examples: Greyhorn Hut | Marmot Shelter | 听松山屋 | 九弯驿站
relations:
  start:
    from: trail
    to: trailhead
    names: starts_at | start_point | th_from | origin | 起点 | 入口
    nouns: start | starting point | 起点 | 入口
    links: start at/starts at/started at | 始于
    ask: where does {} start | starting point for {} | where do I get dropped off for {} | where do I pick up the first marker of {} | {}起点在哪 | {}的入口是哪个 | 走{}从哪儿上山 | 去爬{}该在哪里集合出发
    askBack: what starts at {} | what can I hike from {} | 以{}为起点的有哪些 | 从{}进去能走哪几条线
  end:
    from: trail
    to: trailhead
    names: ends_at | end_point | th_to | finish | 终点 | 出口
    nouns: end point | finish | 终点 | 出口
    links: end at/ends at/ended at | 止于
    ask: where does {} end | finish point of {} | where does {} spit you out | where should my ride wait after I've done {} | {}终点是哪 | {}的出口在哪里 | {}最后从哪儿下山 | 走完{}让司机去哪接
    askBack: what ends at {} | which hikes come out at {} | 哪些路线终点是{} | 哪几条线从{}下山
  joins:
    from: trail
    to: trail
    mutual: true
    names: intersects | connects_with | jct | 相交路线 | 相连步道
    nouns: connecting trail | 相连步道
    links: intersect/intersects/intersected | connect with/connects with/connected with | 连接
    ask: what connects with {} | which trails intersect {} | what can I branch onto from {} | what could I tack on to {} for a longer day | {}和哪些路线相交 | {}连着哪条步道 | {}半道能拐去哪条线 | {}可以跟什么串起来走
    check: does {} link up with anything | {}有岔路通别的线吗
  huts:
    from: trail
    to: hut
    names: passes_hut | shelters | overnight_stop | 沿途山屋 | 住宿点
    inverseNames: on_trail | reached_via | 所在路线
    nouns: hut | overnight stop | 山屋 | 住宿点
    links: pass/passes/passed | 途经
    ask: which huts are along {} | shelters on {} | where can I sleep on {} | where do I hole up if a storm hits on {} | {}沿途有哪些山屋 | {}的住宿点 | 走{}晚上睡哪 | {}半路下雨去哪儿躲
    askBack: which trails pass {} | how do I walk in to {} | 哪些路线经过{} | 去{}该走哪条道
    check: is there a roof for the night on {} | {}路上有地方住吗
  length:
    from: trail
    to: number
    names: length_km | distance | dist_mi | 全长 | 里程
    nouns: length | distance | 全长 | 里程
    ask: what's the distance of {} | {} length | how many miles is {} | how far will I have walked after {} | {}全长多少 | {}总里程 | {}有几公里 | {}从头到尾得走多远
    check: is {} under ten miles | {}超过二十公里吗
  gain:
    from: trail
    to: number
    names: elevation_gain | ascent_m | d_plus | vert | 累计爬升 | 爬升
    nouns: elevation gain | total ascent | 累计爬升 | 爬升高度
    ask: how much elevation gain on {} | total ascent for {} | how much uphill is there on {} | how many feet will I climb doing {} | {}累计爬升多少 | {}爬升大概几百米 | {}一共要拔高多少 | {}的上坡加起来有多高
    check: is {} mostly flat | {}上坡多不多 | {}是平路吗
  time:
    from: trail
    to: number
    names: duration_h | walking_time | est_hrs | 预计用时 | 耗时
    nouns: walking time | duration | 用时 | 耗时
    ask: what's the walking time for {} | typical duration of {} | how long does {} take | how many hours should I allow for {} | {}用时多少 | {}一般耗时多久 | {}几个钟头能走完 | 正常脚程走{}要多久
    check: can I do {} before lunch | {}一天走得完吗
  grade:
    from: trail
    to: text
    names: difficulty | grade | sac_scale | diff_lvl | 难度 | 难度等级
    nouns: difficulty | grade | 难度 | 难度等级
    ask: how difficult is {} | what grade is {} | how tough is {} | how fit do I need to be for {} | {}难度如何 | {}是几级难度 | {}有多虐 | 走{}得是什么水平
    check: is {} ok for beginners | could my kids manage {} | {}新手能走吗 | {}难不难
  blaze:
    from: trail
    to: text
    names: waymark | blaze | osmc_symbol | 路标 | 标记样式
    nouns: waymark | blaze | 路标 | 标记
    links: is blazed with | is marked with
    ask: how is {} waymarked | what colour are the blazes on {} | what do I follow to stay on {} | what's painted on the trees along {} | {}的路标长啥样 | {}用什么标记 | 走{}跟着什么颜色的布条 | 在{}上认什么才不会迷路
    check: is {} signposted | {}有路标吗
  parking:
    from: trailhead
    to: number
    names: parking_spaces | lot_capacity | n_cars | 车位数 | 停车位
    nouns: parking capacity | number of parking spaces | 车位数
    ask: how many parking spaces at {} | how much parking does {} have | how many cars fit at {} | how big is the lot at {} | {}有多少车位 | {}停车位几个 | {}能停几辆车 | {}那儿最多放得下多少台车
    check: can I leave the car at {} | {}能停车吗
  bunks:
    from: hut
    to: number
    names: beds | bunks | sleeps | cap | 床位数 | 铺位
    nouns: number of beds | capacity | 床位数
    ask: how many beds does {} have | bunk count at {} | how many does {} sleep | how big a group can stay at {} | {}有多少床位 | {}几个铺位 | {}能睡多少人 | {}一晚最多接待几位
    check: would twelve of us fit in {} | {}住得下十个人吗
  opens:
    from: hut
    to: date
    names: opens_on | season_start | open_from | 开放日期 | 开季时间
    nouns: opening date | 开放日期
    links: open on/opens on/opened on | 开放于
    ask: when does {} open | opening date for {} | what's the earliest night I can stay at {} | when does the season begin at {} | {}什么时候开放 | {}开放日期是哪天 | {}最早几号能住 | {}今年啥时候开始接客人
    check: is {} open by May | {}五一开了吗
shortcuts:
  - path: start/parking
    ask: how many cars fit at the start of {} | how much parking is there when setting out on {} | {}起点能停几辆车 | {}上山的地方有多少车位
