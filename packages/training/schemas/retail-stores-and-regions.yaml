types:
  store:
    nouns: store | shop | branch | 门店 | 店
    examples: Millgate High Street | Store 0218 | Riverside Outlet | 梧桐路店 | 北站旗舰店
  region:
    nouns: region | territory | 区域 | 片区
    examples: Northern Division | Coast West | District 12 | 华东大区 | 城南片区
  manager:
    nouns: manager | person | 经理 | 管理人员
    person: true
    examples: Carla Benning | Yusuf Adair | Mei Torrance | 罗佩珊 | 韩立冬
relations:
  region:
    from: store
    to: region
    names: region | in_territory | rgn_cd | DistrictNo | 所属区域 | 片区
    inverseNames: stores | outlets | 下辖门店
    nouns: region | territory | 所属区域 | 片区
    backNouns: store | 门店
    links: belong to/belongs to/belonged to | 划归
    backLinks: cover/covers/covered | 下辖
    ask: which region is {} in | whose patch is {} on | what area do the numbers for {} count towards | territory of {} | {}归哪个片区 | {}业绩算哪一块的 | {}划在哪片了 | {}属于什么区域
    askBack: what shops do we have in {} | {}开了哪些店
  parent:
    from: region
    to: region
    names: parent_region | rolls_up_to | lvl_up | hier_parent | 上级区域 | 所属大区
    inverseNames: subregions | districts | 下级区域
    nouns: parent region | 上级区域 | 大区
    backNouns: subregion | 下级片区
    links: roll up to/rolls up to/rolled up to | 隶属于
    ask: what does {} roll up to | parent region of {} | what's the next level over {} | which wider area takes in {} | {}上面是哪个大区 | {}再往上归哪 | {}的上级区域 | {}的报表汇总到哪一级
    askBack: how is {} carved up | {}分成哪几片
  runs:
    from: manager
    to: store
    names: manages | runs_store | sm_of | home_store | 负责门店 | 管理门店
    inverseNames: store_manager | managed_by | 店长
    nouns: store | 负责门店
    backNouns: store manager | 店长
    links: run/runs/ran | manage/manages/managed | 打理 | 管理
    ask: which store does {} manage | where is {} the boss | whose keys does {} hold | what branch does {} run | {}管哪家店 | {}在哪当店长 | {}是哪儿的当家 | {}负责的门店是哪个
    askBack: who's in charge at {} | who do I complain to at {} | {}店长是谁 | {}谁说了算
  head:
    from: region
    to: manager
    names: headed_by | regional_manager | RM | area_lead | 区域经理 | 区域负责人
    inverseNames: oversees | 分管区域
    nouns: regional manager | head | 区域经理 | 负责人
    links: is headed by | is overseen by
    backLinks: oversee/oversees/oversaw | 分管
    ask: who heads {} | who answers for results in {} | regional manager for {} | who's the top dog in {} | {}的老大是谁 | {}区域经理是哪位 | {}业绩谁来背 | 谁分管{}
    askBack: what turf does {} look after | {}管哪一片
  sister:
    from: store
    to: store
    mutual: true
    names: sister_store | paired_with | buddy_site | xfer_partner | 结对门店 | 兄弟店
    nouns: sister store | partner branch | 兄弟店 | 结对门店
    links: is paired with | 结对
    ask: which branch is {} paired with | who does {} swap stock with | sister store of {} | where does {} borrow staff from | {}跟哪家结对 | {}平时和谁互相调货 | {}的兄弟店是哪家 | {}忙不过来找哪家搭把手
    check: does {} have a sister store | {}有结对的店吗
  hours:
    from: store
    to: text
    names: opening_hours | hours | trading_hrs | hrs_mon_fri | 营业时间 | 营业时段
    nouns: schedule | opening time | 营业时间
    ask: what time does {} shut | opening hours for {} | how early can I get into {} | what hours does {} keep | {}几点关门 | {}营业时间 | 最早几点能去{} | {}晚上开到多晚
    check: is {} open on Sundays | is {} open late | {}周末开门吗 | {}是二十四小时的吗
  address:
    from: store
    to: text
    names: address | street | addr_line_1 | loc_addr | 门店地址 | 详细地址
    nouns: address | street address | 地址 | 位置
    links: is located at | 开在
    ask: where exactly is {} | address for {} | what do I tell the cab driver to get to {} | what road is {} on | {}具体在哪 | {}地址给一下 | 打车去{}定位到哪 | {}门牌号多少
    check: is {} inside a mall | {}在商场里吗
  sales:
    from: store
    to: number
    names: annual_sales | revenue | net_sls_ytd | takings | 销售额 | 营业额
    nouns: revenue | turnover | 销售额 | 营业额
    links: take in/takes in/took in | 进账
    ask: how much does {} take in a year | sales at {} | what goes through the tills at {} | what's the revenue of {} | {}一年卖多少 | {}营业额多少 | {}流水有多大 | {}生意做到几百万了
    check: is {} doing well | {}生意好不好 | {}销售额破千万了吗
  area:
    from: store
    to: number
    names: floor_area | sqft | selling_space_m2 | GLA | 营业面积 | 面积
    nouns: floor area | size | 面积 | 营业面积
    ask: how big is {} | floor area of {} | how many square feet is {} | how much selling space has {} got | {}多少平 | {}面积多大 | {}铺面有多宽敞 | {}占了多大地方
    check: is {} one of the small ones | {}店面大不大
  opened:
    from: store
    to: date
    names: opened_on | open_dt | first_trade_date | 开业日期 | 开店时间
    nouns: opening date | 开业日期 | 开店时间
    links: open in/opens in/opened in | 开业于
    ask: when did {} first open | since when has {} been trading | when was the ribbon cut at {} | opening date of {} | {}哪年开业的 | {}啥时候开张的 | {}是哪天剪的彩 | {}从什么时候起就有了
    check: is {} a new branch | {}是老店吗
shortcuts:
  - path: region/head
    nouns: area boss | 片区主管
    ask: which regional manager covers {} | who do I escalate to above the team at {} | {}归哪个区域经理管 | {}的事往片区报该找谁
