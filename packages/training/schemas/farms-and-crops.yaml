types:
  field:
    nouns: field | plot | 地块 | 田
    examples: Long Acre | North Forty | Block 7B | 东坡三号地 | 河滩大田
  farm:
    nouns: farm | holding | 农场 | 农庄
    examples: Thistledown Farm | Two Creeks Ranch | 丰泽农场 | 稻香湾农庄
  crop:
    nouns: crop | plant | 作物 | 庄稼
    examples: winter wheat | sugar beet | soybeans | 油菜 | 糯玉米
  farmer:
    nouns: farmer | grower | 农户 | 种植户
    person: true
    examples: Abe Tolliver | Greta Maas | 田守义 | 马春兰
relations:
  farm:
    from: field
    to: farm
    names: farm | part_of | holding_no | 所属农场 | 场区
    inverseNames: fields | parcels | 下辖地块
    nouns: farm | 所属农场
    backNouns: field | parcel | 地块
    links: is part of | 属于
    ask: which holding is {} on | what estate does {} lie within | inside which farm's fence is {} | what farm's {} on | {}是哪个场的 | {}划在哪个农庄 | {}在哪家农场里头 | {}算哪个场子的地
    askBack: what land makes up {} | how is {} carved up | {}有哪几块地 | {}底下分了哪些田
  tenant:
    from: field
    to: farmer
    names: tenant | worked_by | lessee | cultivator | 承包人 | 耕种人
    inverseNames: works | leases | 承包地
    nouns: tenant | 承包人
    links: is worked by | is leased to | 承包给
    backLinks: till/tills/tilled | rent/rents/rented | 耕种 | 承包
    ask: who works {} | who has the lease on {} | whose tractor is out on {} | who is farming {} these days | {}谁在种 | {}包给谁了 | {}现在是哪位在侍弄 | 谁租了{}
    askBack: what ground does {} work | where does {} plough | {}种着哪几块 | {}包了哪些地
    check: is anyone renting {} | {}包出去了吗
  sown:
    from: field
    to: crop
    names: crop | planted_with | cur_crop | sown_to | 当季作物 | 种植作物
    inverseNames: grown_in | 种植地块
    nouns: current crop | 当季作物
    links: is planted with | is sown with | 种植
    backLinks: grow in/grows in/grew in | 种在
    ask: what is growing in {} | what went into {} this season | what is that coming up in {} | what is {} down to this year | {}种的啥 | {}今年长的是什么 | {}这一茬下的什么种 | {}里绿油油的是啥
    askBack: where have we got {} in the ground | where is {} growing | {}种哪儿了 | 哪几块地今年是{}
    check: is {} lying fallow | {}是不是荒着 | {}种东西了吗
  before:
    from: field
    to: crop
    names: previous_crop | last_season | prev | precrop | 前茬 | 上季作物
    nouns: previous crop | 前茬 | 上季作物
    ask: what was in {} last year | what stubble is left on {} | what came off {} last season | what did {} carry before this | {}上一茬是啥 | {}去年种的什么 | {}之前收的是哪样 | {}留的什么茬
    askBack: where did we have {} last year | which plots are coming out of {} | 去年{}种在哪 | 哪些地上一茬是{}
  companion:
    from: crop
    to: crop
    mutual: true
    names: companion | intercrop_with | grows_well_with | 间作作物 | 伴生作物
    nouns: companion plant | 间作作物 | 伴生作物
    links: is intercropped with | 套种
    ask: what does well next to {} | what can I put between rows of {} | what gets along with {} | good neighbours for {} | {}能跟啥套着种 | {}旁边种什么好 | {}行间能插点啥 | 什么和{}搭着长得旺
  area:
    from: field
    to: number
    names: area | ha | acreage | sz | 面积 | 亩数
    nouns: area | acreage | 面积 | 亩数
    links: cover/covers/covered | 占地
    ask: how big is {} | how many acres is {} | how much ground does {} take up | hectares in {} | {}几亩 | {}有多大 | {}占多少地 | {}量下来多少公顷
    check: is {} more than ten acres | {}有一百亩吗
  yield:
    from: field
    to: number
    names: yield | t_per_ha | bu_ac | output | 亩产 | 单产
    nouns: yield | 亩产 | 产量
    links: yield/yields/yielded | 亩产达
    ask: how many bushels an acre does {} make | how well did {} do at harvest | how productive is {} | what tonnage do we get off {} | {}一亩打多少斤 | {}收成咋样 | {}能出多少粮 | {}每亩收了多少
    check: did {} have a bumper year | {}丰收了吗
  soil:
    from: field
    to: text
    names: soil | soil_type | texture | 土壤类型 | 土质
    nouns: soil type | 土质 | 土壤类型
    ask: what is the dirt like in {} | is {} clay or sand | what kind of ground is {} | what would I hit digging in {} | {}是啥土 | {}是沙地还是黏地 | {}土性怎么样 | {}挖下去是什么土
    check: is {} heavy clay | {}是盐碱地吗
  drilled:
    from: field
    to: date
    names: sown_on | plant_dt | drilled | seeding_date | 播种日期 | 下种时间
    nouns: sowing date | 播种日期
    links: is sown on | 播种于
    ask: when did the seed go into {} | what day did we drill {} | when was {} planted up | when did the planter go over {} | {}哪天下的种 | {}啥时候播的 | {}是几月种上的 | {}什么时候撒的籽
    check: was {} drilled before May | {}是清明前种的吗
  maturity:
    from: crop
    to: number
    names: days_to_maturity | dtm | cycle | grow_days | 生育期 | 生长天数
    nouns: growing period | 生育期 | 生长周期
    ask: how long does {} take to ripen | how many days from seed to harvest for {} | how long must I wait to pick {} | how fast does {} come on | {}多久能收 | {}要长多少天 | {}种下去几个月熟 | 等{}成熟得多长时间
    check: is {} a quick grower | {}三个月能熟吗
  water:
    from: crop
    to: number
    names: water_need | etc_mm | irrig_req | 需水量 | 灌溉定额
    nouns: water requirement | 需水量
    ask: how thirsty is {} | how much rain does {} want | how much irrigation does {} take | mm per season for {} | {}得浇多少水 | {}有多费水 | {}一季要喝多少 | 种{}一亩灌几方
    check: can {} cope with a dry year | {}耐旱吗
shortcuts:
  - path: ^farm/sown
    nouns: produce | 农产品
    ask: what do they grow at {} | {}都种些啥
  - path: ^sown/tenant
    nouns: grower | 种植户
    ask: who grows {} | 谁家种了{}
