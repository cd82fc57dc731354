types:
  astronaut:
    nouns: astronaut | cosmonaut | spacefarer | flyer | 航天员 | 宇航员 | 太空人
    person: true
    examples: Nora Halvorsen | Dmitri Osk | Ray Tanaka | 高翔宇 | 唐星遥
  flight:
    nouns: mission | flight | spaceflight | 任务 | 飞行任务 | 航天飞行
    examples: Meridian 7 | Expedition K-12 | ORB-44 | 凌霄五号任务 | 巡天三号
  craft:
    nouns: spacecraft | capsule | ship | vehicle | 飞船 | 航天器 | 座舱
    examples: Kestrel | Starling II | 云舟飞船 | 青鸾号
  agency:
    nouns: agency | space agency | space programme | 航天局 | 机构 | 航天机构
    examples: Norland Space Agency | PASA | 西澜航天局 | 联合航天中心
  site:
    nouns: site | spaceport | base | 场地 | 基地 | 航天港
    examples: Cape Sorrel | Red Steppe Range | 金沙基地 | 东屿航天港
relations:
  crew:
    from: flight
    to: astronaut
    names: crew | crewed_by | manifest | crw_mbr | 乘组 | 乘员
    inverseNames: flew_on | missions | 执行任务
    nouns: crew member | crewman | 乘员 | 乘组成员
    backNouns: mission | flight | 任务
    links: carry/carries/carried | 搭载
    backLinks: fly on/flies on/flew on | 参加 | 执行
    ask: who went up on {} | crew of {} | who was aboard {} | who got a seat on {} | {}上去了哪几位 | {}乘组都有谁 | {}把谁送上了天 | {}是哪些人飞的
    askBack: what has {} flown on | {}飞过哪几次任务
    check: was {} crewed | {}载人了吗
  commander:
    from: flight
    to: astronaut
    names: commander | cdr | commanded_by | 指令长 | 指挥官
    nouns: commander | skipper | 指令长 | 机长
    backNouns: command | 带队任务
    links: is commanded by | 听命于
    backLinks: command/commands/commanded | 指挥 | 带领
    ask: who commanded {} | who was boss on {} | who had the left seat on {} | who had the final say aboard {} | {}谁带队 | {}指令长是哪位 | {}在天上听谁的 | {}的头儿是谁
    askBack: which flights did {} lead | {}带过哪几次队
  backup:
    from: astronaut
    to: astronaut
    names: backup | backed_up_by | bkp_id | 替补 | 备份航天员
    nouns: backup | stand-in | reserve | 替补 | 备份
    links: is backed up by
    backLinks: back up/backs up/backed up | 替补
    ask: who's the backup for {} | who flies if {} gets sick | who is waiting in the wings behind {} | who would step in for {} | {}的替补是谁 | {}要是去不了谁顶上 | 谁给{}当备份 | 万一{}病了换谁飞
    askBack: who is {} covering for | {}是给谁候补的
    check: does {} have a stand-in | {}有替补吗
  agency:
    from: astronaut
    to: agency
    names: agency | selected_by | corps | org_cd | 所属机构 | 选拔单位
    inverseNames: astronauts | roster | 在册航天员
    nouns: agency | employer | 所属机构 | 单位
    backNouns: astronaut | 航天员
    links: fly for/flies for/flew for | 隶属于
    backLinks: select/selects/selected | 选拔
    ask: who does {} fly for | which agency is {} with | whose patch does {} wear | who recruited {} | {}是哪家的人 | {}属于哪个航天局 | {}是被哪儿选上的 | {}编制在哪
    askBack: who is on the books at {} | {}有哪些人能上天
  craft:
    from: flight
    to: craft
    names: spacecraft | vehicle | sc_name | 飞船 | 所用航天器
    nouns: spacecraft | ride | 飞船 | 座驾
    backNouns: flight | 飞行任务
    links: use/uses/used | 使用
    ask: what did they ride on {} | which spacecraft flew {} | what got them to orbit on {} | capsule for {} | {}坐的啥上去的 | {}用的哪艘飞船 | {}的座驾是什么 | {}是乘什么入轨的
    askBack: which missions used {} | {}飞过哪些任务
  launch_site:
    from: flight
    to: site
    names: launch_site | launched_from | pad | 发射场 | 发射地点
    nouns: launch site | launch pad | 发射场 | 发射地
    links: launch from/launches from/launched from | 发射自
    ask: where did {} lift off | launch site of {} | where did people gather to watch {} go up | where did {} leave Earth from | {}在哪发射的 | {}从哪儿升空 | {}是在哪点的火 | 看{}上天得去哪
    askBack: what has gone up from {} | {}打过哪些任务
  landing_site:
    from: flight
    to: site
    names: landing_site | landed_at | recov_loc | 着陆场 | 返回地点
    nouns: landing site | recovery site | 着陆场 | 落点
    links: land at/lands at/landed at | 着陆于
    ask: where did {} come down | where did {} land | where were they picked up after {} | touchdown spot for {} | {}落哪儿了 | {}在哪着陆 | {}回来时在哪接的人 | {}返回舱掉在什么地方
    askBack: which flights came home to {} | 哪些任务落在{}
  launched:
    from: flight
    to: date
    names: launch_date | liftoff | t0_utc | 发射时间 | 发射日期
    nouns: launch date | liftoff time | 发射时间 | 升空日期
    links: is launched on | 发射于
    ask: when did {} blast off | launch date for {} | what day did {} go up | when did the countdown hit zero for {} | {}哪天发射 | {}啥时候上的天 | {}几号点火 | {}是哪年飞的
    check: has {} launched yet | {}发射了没
  days:
    from: astronaut
    to: number
    names: days_in_space | time_in_orbit | cum_days | 在轨天数 | 累计飞行时间
    nouns: time in space | days in orbit | 在轨天数 | 太空停留时间
    ask: how long has {} spent up there | days in space for {} | how much time off the planet has {} logged | how long has {} been weightless in total | {}在天上待了多久 | {}累计在轨多少天 | {}离开地球一共几天 | {}在太空住了多长时间
    check: has {} been to space | {}上过天吗
  walks:
    from: astronaut
    to: number
    names: spacewalks | eva_count | n_eva | 出舱次数 | 太空行走次数
    nouns: spacewalk count | number of EVAs | 出舱次数 | 太空行走次数
    ask: how many spacewalks has {} done | how often has {} gone outside | EVA count for {} | how many times has {} been out the airlock | {}出过几次舱 | {}太空行走多少回 | {}到舱外干过几趟活 | {}出舱次数是多少
    check: has {} ever walked in space | {}出过舱吗
  seats:
    from: craft
    to: number
    names: seats | crew_capacity | max_pax | 座位数 | 载员
    nouns: seat count | capacity | 座位数 | 载员人数
    ask: how many fit in {} | how many seats does {} have | how many can {} take up at once | max crew for {} | {}能坐几个人 | {}有几个座 | {}一趟最多带几位 | {}塞得下多少人
    check: can {} take four | {}坐得下三个人吗
shortcuts:
  - path: ^crew/crew
    nouns: crewmate | 乘组队友
    ask: who has {} been to space with | 谁和{}一起上过天
