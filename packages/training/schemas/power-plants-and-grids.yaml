types:
  plant:
    nouns: power plant | power station | 电厂 | 电站
    examples: Greyfell Power Station | Saltmarsh Wind Farm | Redbank Unit 2 | 青龙峡水电站 | 沙湾光伏基地
  substation:
    nouns: substation | switchyard | 变电站 | 变电所
    examples: Oakridge 400 | North Fen Substation | 柳林变 | 东坪500千伏站
  grid:
    nouns: grid | network | 电网 | 供电网络
    examples: Coastal Interconnection | Upland Grid | 岭西电网 | 北原电网
  utility:
    nouns: utility | energy company | 电力公司 | 能源企业
    examples: Voltmere Energy | Three Forks Power | 华岳能源 | 澄江电力
relations:
  owner:
    from: plant
    to: utility
    names: owner | owned_by | asset_holder | equity | 业主 | 产权单位
    inverseNames: assets | owns | 持有电站
    nouns: owner | 业主 | 产权方
    backNouns: asset | 资产
    links: is owned by | 归属于
    backLinks: own/owns/owned | 持有
    ask: whose is {} | whose balance sheet is {} on | which company holds the title to {} | which firm would I buy {} from | {}是哪家的 | {}算谁的资产 | {}的东家是哪个公司 | {}产权在哪家手里
    askBack: what is in the portfolio of {} | what generation does {} hold | {}名下有哪些厂 | {}手里攥着什么电站
  operator:
    from: plant
    to: utility
    names: operator | operated_by | o_and_m | opco | 运营方 | 运维单位
    inverseNames: operates | 运维电站
    nouns: operator | 运营方 | 运维单位
    links: is operated by | is run by
    backLinks: operate/operates/operated | 运营 | 运维
    ask: which firm runs {} day to day | whose crew is in the control room at {} | which company keeps {} going | what outfit staffs {} | {}平时哪家在管 | {}值班的是哪个公司的人 | {}日常交给谁家打理 | {}坏了哪家来修
    askBack: which sites does {} look after | where does {} have crews on shift | {}管着哪些站 | {}在替哪些厂做运维
  tie:
    from: plant
    to: substation
    names: feeds | poi | connected_at | bus_id | 并网点 | 接入变电站
    inverseNames: fed_by | generators | 接入电源
    nouns: connection point | 并网点 | 接入站
    backNouns: power source | 电源
    links: feed/feeds/fed | 接入
    ask: where does {} plug in | where does the power from {} go first | which yard takes the output of {} | where is {} tied in | {}的电先送到哪 | {}从哪儿上网 | {}挂在哪个站上 | {}出线接到哪里
    askBack: what generation comes into {} | what is pushing power into {} | 哪些厂往{}送电 | {}的电打哪儿发来
    check: is {} hooked up | {}接上网了吗
  line:
    from: substation
    to: substation
    mutual: true
    names: linked_to | tie_line | adj | ckt_to | 相连站 | 联络站
    nouns: neighbouring substation | 相邻变电站 | 对侧站
    links: is wired to | is linked to | 连接
    ask: where do the lines out of {} lead | what is one hop from {} | what is at the far end of the circuits from {} | which yards share a line with {} | {}跟哪些站连着 | {}的线路通到哪 | {}对侧是哪个站 | 哪几个站和{}有联络线
    check: is {} islanded | {}是孤站吗
  grid:
    from: substation
    to: grid
    names: grid | control_area | ba_code | part_of | 所属电网 | 调度区
    inverseNames: nodes | substations | 下辖站点
    nouns: grid | control area | 所属电网
    backNouns: node | 站点
    links: is part of | 隶属于
    ask: which system is {} on | whose dispatch does {} come under | what network does {} sit in | balancing area for {} | {}在哪张网里 | {}归哪个网调度 | {}算哪片的 | {}是哪个网的节点
    askBack: which yards make up {} | nodes in {} | {}里有哪些站 | {}下面管着哪些变电所
  capacity:
    from: plant
    to: number
    names: capacity_mw | nameplate | pmax | rating | 装机容量 | 额定功率
    nouns: capacity | nameplate rating | 装机容量
    links: is rated at | 装机
    ask: how big is {} | what can {} put out flat out | how many megawatts is {} | how much can {} crank out at peak | {}装机多大 | {}满发能出多少 | {}是多少万千瓦的 | {}最大能带多少负荷
    check: is {} over a gigawatt | {}是百万千瓦级的吗
  fuel:
    from: plant
    to: text
    names: fuel | prim_src | energy_source | tech | 燃料 | 发电类型
    nouns: fuel | energy source | 燃料 | 能源类型
    links: burn/burns/burned | run on/runs on/ran on | 使用
    ask: what does {} burn | how does {} make its electricity | is {} coal or gas | what keeps the turbines turning at {} | {}烧啥的 | {}靠什么发电 | {}是火电还是水电 | {}用的哪种能源
    check: is {} renewable | is {} a nuke | {}是绿电吗 | {}烧煤吗
  online:
    from: plant
    to: date
    names: commissioned | cod | in_service | first_sync | 投产日期 | 投运时间
    nouns: commissioning date | 投产日期
    links: is commissioned in | 投产于
    ask: when did {} come online | since when has {} been generating | when was {} first fired up | what vintage is {} | {}哪年开始发电的 | {}啥时候投的产 | {}从什么时候转起来的 | {}头一度电是哪天发的
    check: was {} running before 1990 | {}是老厂吗
  carbon:
    from: plant
    to: number
    names: co2_tonnes | emissions | ghg | tco2e | 碳排放量 | 年排放
    nouns: carbon footprint | 碳排放量
    links: emit/emits/emitted | 排放
    ask: how dirty is {} | how much goes up the stack at {} | how many tonnes does {} pump into the air | co2 from {} | {}一年排多少碳 | {}污染有多大 | {}烟囱里冒出多少吨 | {}二氧化碳放了多少
    check: is {} a big polluter | {}是排碳大户吗
  voltage:
    from: substation
    to: number
    names: voltage | kv | vnom | 电压等级 | 额定电压
    nouns: voltage | 电压等级
    ask: how many kV is {} | what level does {} run at | what is the high side of {} | how many volts are on the bars at {} | {}多少千伏 | {}是几百kV的站 | {}高压侧多高 | {}母线电压多少
    check: is {} extra high voltage | {}是特高压吗
  peak:
    from: grid
    to: number
    names: peak_load | max_demand | pk_mw | 最大负荷 | 用电峰值
    nouns: peak load | 最大负荷
    ask: how high does demand get on {} | what does {} draw on the hottest day | what is the most {} has had to carry | record demand for {} | {}最多要扛多少电 | {}用电高峰冲到多少 | 三伏天{}负荷能到多高 | {}顶峰时多少万千瓦
shortcuts:
  - path: tie/grid
    nouns: host grid | 并入电网
    ask: which network gets the power from {} | {}发的电进了哪张网
  - path: owner/^owner
    nouns: sister plant | 兄弟电厂
    ask: what other stations are in the same hands as {} | 跟{}一个东家的还有哪些厂
