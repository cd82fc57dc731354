types:
  mineral:
    nouns: mineral | ore | 矿物 | 矿石
    examples: verdanite | Blue Korrite | halvorspar | 青璃石 | 赤纹矿
  mine:
    nouns: mine | pit | 矿山 | 矿场
    examples: Blackgate Deep | Cerro Lumbre | Wheal Tamsin No. 2 | 金牛岭矿 | 老鸦沟三号井
  company:
    nouns: mining company | operator | 矿业公司 | 矿企
    examples: Torvik Resources | Redspur Mining | 昆岳矿业 | 北辰有色
  plant:
    nouns: smelter | processing plant | 冶炼厂 | 加工厂
    examples: Dunmere Works | Saltash Refinery | 江口冶炼厂 | 铜陵渡二厂
relations:
  yields:
    from: mine
    to: mineral
    names: primary_commodity | yields | commod1 | extracts | 主矿种 | 主产矿物
    inverseNames: mined_at | 产地矿山
    nouns: main ore | primary commodity | 主矿种
    backNouns: source mine | 产地
    links: yield/yields/yielded | 出产 | 开采
    backLinks: is mined at | 产自
    ask: what do they dig at {} | what comes out of {} | what are the miners after in {} | what is {} worked for | {}挖的是啥 | {}主要出什么 | {}靠什么矿吃饭 | {}一车车拉出来的是什么
    askBack: where is {} dug up | where do we get {} from | {}是从哪儿挖的 | 哪里能采到{}
  byproduct:
    from: mine
    to: mineral
    names: byproduct | commod2 | secondary_ore | 副产矿物 | 副产品
    nouns: by-product | secondary ore | 副产品
    links: also recover/also recovers/also recovered | 副产
    ask: what does {} get on the side | what extra do they recover at {} | what is salvaged from the tailings of {} | besides the main ore what does {} sell | {}顺带还出点啥 | {}除了主矿还能捞到什么 | {}的尾矿里能回收什么 | {}捎带着采哪些东西
    check: does {} recover anything on the side | {}除了主矿还出别的吗
  operator:
    from: mine
    to: company
    names: operator | operated_by | oper_nm | 运营方 | 开采单位
    inverseNames: operates | assets | 旗下矿山
    nouns: operator | 运营方 | 经营者
    backNouns: mine | 矿山
    links: is run by | 隶属于
    backLinks: run/runs/ran | 经营
    ask: who does the digging at {} | whose name is on the gate of {} | who do the crews at {} work for | which outfit works {} | {}是哪家在挖 | {}谁在管 | {}的工人给哪家干活 | {}现在谁包着
    askBack: where is {} digging | {}手里有哪些矿
  ships:
    from: mine
    to: plant
    names: ships_to | offtake_plant | dest_fac | 矿石去向 | 供矿对象
    inverseNames: fed_by | feed_sources | 原料来源
    nouns: receiving smelter | 下游冶炼厂
    backNouns: feeder mine | 供矿矿山
    links: ship to/ships to/shipped to | feed/feeds/fed | 供货给
    ask: where does the rock from {} go | who refines what {} digs | where are the trucks from {} headed | where is the output of {} melted down | {}的矿石拉到哪儿去 | {}挖出来的东西在哪炼 | {}的货谁来加工 | {}下一站是哪个厂
    askBack: where does {} get its feed | {}的原料从哪儿来
  associated:
    from: mineral
    to: mineral
    mutual: true
    names: occurs_with | assoc_min | paragenesis | 共生矿物 | 共生
    nouns: associated mineral | companion mineral | 共生矿物
    links: occur with/occurs with/occurred with | 共生于
    ask: what turns up next to {} | what shares a vein with {} | if I find {} what else is probably there | what grows alongside {} | {}常跟什么长在一起 | 找到{}旁边多半还有啥 | {}和谁在一条矿脉里 | {}一般跟什么一块儿出现
  hardness:
    from: mineral
    to: number
    names: hardness | mohs | h_scale | 硬度 | 莫氏硬度
    nouns: hardness | Mohs value | 硬度
    ask: how hard is {} | how well does {} resist scratching | where is {} between talc and diamond | Mohs for {} | {}有多硬 | {}耐刮到什么程度 | {}莫氏几级 | {}软硬怎么样
    check: can {} scratch glass | would a fingernail mark {} | {}划得动玻璃吗 | {}容易刮花吗
  formula:
    from: mineral
    to: text
    names: formula | chem | composition | 化学式 | 成分
    nouns: chemical formula | composition | 化学式 | 化学成分
    ask: what is {} made of | how would a chemist write {} | what atoms are in {} | what is {} chemically | {}是什么东西组成的 | {}化学上怎么写 | {}里头含些啥元素 | {}说到底是什么化合物
    check: is there copper in {} | is {} a sulphide | {}含铁吗 | {}是氧化物吗
  colour:
    from: mineral
    to: text
    names: colour | color | hue | clr | 颜色 | 色泽
    nouns: colour | hue | 颜色 | 色泽
    ask: what shade is {} | what tint should I look for to spot {} | is {} more green or more blue | what hue does {} come in | {}啥色儿 | {}看上去是什么色 | {}偏红还是偏黄 | {}是黑的还是白的
    check: is {} green | {}是无色的吗
  output:
    from: mine
    to: number
    names: annual_output | tpa | prod_kt | 年产量 | 产能
    nouns: annual output | yearly tonnage | 年产量
    ask: how many tonnes a year leave {} | how productive is {} | how much gets hauled out of {} | what does {} turn out yearly | {}一年能挖多少 | {}每年出几万吨 | {}出矿量多大 | {}一年到头拉走多少吨
    check: is {} a big producer | {}一年有百万吨吗
  closed:
    from: mine
    to: date
    names: closed_on | yr_last_prd | shutdown | 闭矿日期 | 停产时间
    nouns: closure date | 闭矿日期 | 停产时间
    links: is closed in | 关停于
    ask: when did the digging stop at {} | when was the last shift at {} | since when has {} stood idle | when was {} abandoned | {}哪年不挖了 | {}啥时候封的井 | {}从什么时候荒下来的 | {}最后一班是哪天
    check: is {} still being worked | has {} shut | {}还在挖吗 | {}是不是已经废弃了
shortcuts:
  - path: ^yields/operator
    nouns: producer | 生产商
    ask: which companies dig for {} | who is in the business of mining {} | 哪些公司在挖{} | {}是哪几家在采
