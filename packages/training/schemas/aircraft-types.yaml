types:
  aircraft:
    nouns: aircraft type | plane | model | 机型 | 飞机
    examples: Corvane C-220 | Skylark Mk IV | TR-90ER | 云雀-12 | 鸿鹄900
  engine:
    nouns: engine | powerplant | 发动机 | 引擎
    examples: Halvern TF-60 | Borealis 800 | PX-14B | 长岚-3 | 天枢涡扇20
  maker:
    nouns: manufacturer | company | 制造商 | 厂商
    examples: Corvane Aerospace | Dunmore Aero | 凌川航空工业 | 北辰动力
relations:
  maker:
    from: aircraft
    to: maker
    names: manufacturer | mfr | airframer | oem | 制造商 | 生产厂家
    inverseNames: manufactures | models | 生产机型
    nouns: manufacturer | maker | 制造商
    links: is manufactured by | 产自
    backLinks: manufacture/manufactures/manufactured | 制造
    ask: who manufactures {} | {} manufacturer | whose factory does {} roll out of | who would I order {} from | {}的制造商是谁 | {}是哪个厂家生产的 | {}谁家造的 | 想订{}得找哪家
    askBack: which planes does {} manufacture | what's in the {} lineup | {}制造哪些机型 | {}家都有啥飞机
  engine:
    from: aircraft
    to: engine
    names: engine | powered_by | powerplant | eng_model | 发动机型号 | 动力装置
    inverseNames: powers | applications | 装机对象
    nouns: engine | powerplant | 发动机
    backNouns: application | 装机机型
    links: is powered by | 搭载
    ask: what engine does {} use | what powers {} | what hangs under the wings of {} | what pushes {} along | {}用什么发动机 | {}的动力装置是啥 | {}翅膀底下挂的是哪款 | {}装的什么心脏
    askBack: what does {} power | what flies on {} | 哪些飞机搭载{} | {}都装在啥上面
  variant:
    from: aircraft
    to: aircraft
    names: variant_of | developed_from | base_mdl | 基础型号 | 衍生自
    inverseNames: variants | derivatives | 衍生型号
    nouns: base model | 基础型号
    backNouns: variant | 衍生型 | 改型
    links: is developed from | is a variant of | 衍生自
    ask: what is {} a variant of | base model of {} | what airframe did {} start out as | what did they rework to get {} | {}的基础型号是什么 | {}衍生自哪款 | {}是拿啥改的 | {}用的是谁的底子
    askBack: variants of {} | what was spun off from {} | {}有哪些衍生型 | 在{}的底子上改出了啥
    check: is {} a clean-sheet design | {}是全新设计的吗
  successor:
    from: aircraft
    to: aircraft
    names: replaced_by | successor | superseded_by | 后继机型 | 替代机型
    inverseNames: replaces | predecessor | 前代机型
    nouns: successor | replacement | 后继机型
    backNouns: predecessor | 前代机型
    links: is replaced by | 让位于
    backLinks: replace/replaces/replaced | 取代
    ask: what replaced {} | successor to {} | what took over from {} | what did fleets move to after {} | {}的后继机型 | {}被什么取代了 | 谁接了{}的班 | {}退下来以后换成了啥
    askBack: what did {} replace | what did {} push into retirement | {}取代了哪款 | {}是来接谁的班的
    check: has {} been superseded | {}有接班的了吗
  range:
    from: aircraft
    to: number
    names: range_km | max_range | rng_nm | 航程 | 最大航程
    nouns: range | 航程
    ask: what's the range of {} | {} max range | how far can {} fly | how many miles does {} get on full tanks | {}航程多少 | {}最大航程几公里 | {}一口气能飞多远 | {}加满油最远到多少公里
    check: can {} cross the Atlantic nonstop | {}能直飞跨洋吗
  seats:
    from: aircraft
    to: number
    names: seats | pax | max_pax | seating_capacity | 座位数 | 载客量
    nouns: seating capacity | seat count | 座位数 | 载客量
    ask: how many seats on {} | seating capacity of {} | how many people fit in {} | what's the headcount on {} when it's full | {}有多少座位 | {}载客量多大 | {}能坐几个人 | {}一趟最多拉多少人
    check: can {} take 200 people | {}坐得下三百人吗
  cruise:
    from: aircraft
    to: number
    names: cruise_speed | crz_kt | v_cruise | 巡航速度 | 巡航时速
    nouns: cruising speed | 巡航速度
    links: cruise at/cruises at/cruised at
    ask: what speed does {} cruise at | {} cruise speed | how fast is {} | how many knots does {} do once it levels off | {}巡航速度多少 | {}时速多少 | {}飞得多快 | {}平飞一个钟头走多远
    check: is {} supersonic | {}飞得快吗
  ceiling:
    from: aircraft
    to: number
    names: service_ceiling | max_alt_ft | ceil | 升限 | 实用升限
    nouns: service ceiling | 升限
    ask: what's the ceiling of {} | service ceiling for {} | how high can {} go | at what altitude does {} run out of climb | {}升限多少 | {}实用升限几米 | {}能飞多高 | {}爬到多少米就上不去了
    check: can {} get above 40000 feet | {}上得了万米高空吗
  runway:
    from: aircraft
    to: number
    names: takeoff_distance | tofl_m | rwy_req | 起飞距离 | 起飞滑跑距离
    nouns: takeoff distance | 起飞距离
    ask: takeoff distance of {} | how long is the takeoff run of {} | how much runway does {} need | what's the shortest strip {} can get out of | {}起飞距离多少 | {}起飞要滑跑多远 | {}需要多长的跑道 | {}跑多少米才能离地
    check: can {} use short strips | {}能从短跑道起飞吗
  maiden:
    from: aircraft
    to: date
    names: first_flight | maiden_flight | ff_date | 首飞日期 | 首飞时间
    nouns: first flight date | 首飞日期
    links: is first flown in | 首飞于
    ask: when was the first flight of {} | {} maiden flight | when did {} take to the air | when did the prototype of {} leave the ground | {}哪天首飞 | {}首飞是什么时候 | {}头一回上天是哪年 | {}的原型机啥时候飞起来的
    check: has {} flown yet | {}上过天了吗
  alias:
    from: aircraft
    to: text
    names: aliases | nickname | aka | 绰号 | 别称
    nouns: nickname | alias | 绰号 | 别称
    links: is nicknamed | 人称
    ask: what's the nickname of {} | aliases of {} | what do pilots call {} | what is {} known as among spotters | {}的绰号是啥 | {}有什么别称 | 飞友管{}叫什么 | {}在圈里还有啥叫法
    check: does {} have a nickname | {}有外号吗
  thrust:
    from: engine
    to: number
    names: thrust_kn | max_thrust | lbf | 推力 | 最大推力
    nouns: thrust | 推力
    ask: how much thrust does {} make | {} thrust rating | how powerful is {} | how hard does {} push at full throttle | {}推力多大 | {}最大推力多少 | {}有多大劲 | {}油门推到底有几千牛
    check: does {} top 100 kilonewtons | {}推力过十吨了吗
shortcuts:
  - path: engine/^engine
    ask: what else flies with the same engine as {} | which planes share a powerplant with {} | 还有啥飞机跟{}用同款发动机 | 谁和{}动力一样
