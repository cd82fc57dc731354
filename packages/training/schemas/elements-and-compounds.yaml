types:
  element:
    nouns: element | chemical element | 元素 | 化学元素
    examples: sodium | tungsten | argon | 氧 | 镭 | 铜
  compound:
    nouns: compound | substance | 化合物 | 物质
    examples: table salt | ethanol | sulfuric acid | 碳酸钙 | 氨
  family:
    nouns: family | group | 族 | 元素族
    examples: noble gases | halogens | 碱金属 | 稀土
  chemist:
    nouns: chemist | scientist | 化学家 | 科学家
    person: true
    examples: Humphry Davy | Marie Curie | 舍勒 | 侯德榜
relations:
  contains:
    from: compound
    to: element
    names: contains | elements | composed_of | has_element | 组成元素 | 成分
    inverseNames: found_in | compounds | 存在于
    nouns: constituent | component element | 组成元素 | 成分
    backNouns: compound | 化合物
    links: contain/contains/contained | 含有
    backLinks: occur in/occurs in/occurred in | 构成
    ask: what is {} made of | what atoms are in {} | break {} down for me | {}里头有啥 | {}是由什么组成的 | {}拆开是哪几样
    askBack: what has {} in it | what can {} form | 什么东西里有{} | {}能形成哪些物质
  family:
    from: element
    to: family
    names: group | family | in_series | element_category | 所属族 | 族
    inverseNames: members | 成员
    nouns: family | group | 所属族 | 类别
    backNouns: member | 成员
    links: belong to/belongs to/belonged to | 属于
    backLinks: include/includes/included | 包括
    ask: what kind of element is {} | which column of the table is {} in | where does {} fit in the periodic table | {}是哪一族的 | {}在周期表哪一列 | {}算哪类元素
    askBack: what counts among {} | run through {} for me | {}都有哪几个 | 哪些元素算{}
    check: is {} a metal | is {} a noble gas | {}是金属吗 | {}算不算卤素
  discoverer:
    from: element
    to: chemist
    names: discovered_by | discoverer | found_by | disc_by | 发现者 | 发现人
    inverseNames: discovered | discoveries | 发现
    nouns: discoverer | finder | 发现者 | 发现人
    backNouns: discovery | 发现成果
    links: is discovered by
    backLinks: discover/discovers/discovered | 发现
    ask: who first came across {} | who gets the credit for {} | who first identified {} | {}是谁找到的 | 谁最早认出了{} | 找到{}是谁的功劳
    askBack: what did {} add to the periodic table | which elements do we owe to {} | {}找到过什么元素 | 哪些元素要归功于{}
  namer:
    from: element
    to: chemist
    names: named_by | namer | name_given_by | coined_by | 命名者 | 定名人
    nouns: namer | name giver | 命名者 | 定名人
    links: is named by
    backLinks: christen/christens/christened | 命名
    ask: who came up with the name for {} | who decided what to call {} | who coined the word for {} | {}这名字谁起的 | 谁给{}取的名 | {}是谁先这么叫的
    askBack: which elements got their names from {} | what did {} coin a name for | {}给哪些元素起过名 | 哪些元素的名字是{}定的
  number:
    from: element
    to: number
    names: atomic_number | z | atomicno | protons | 原子序数 | 质子数
    nouns: atomic number | proton number | 原子序数 | 质子数
    ask: how many protons does {} have | what position is {} in the table | what number is {} | {}排第几号 | {}有几个质子 | {}是几号元素
    check: does {} come after uranium | {}在前二十号里吗 | {}排得靠后不
  symbol:
    from: element
    to: text
    names: symbol | sym | abbr | chem_symbol | 元素符号 | 符号
    nouns: symbol | abbreviation | 元素符号 | 符号
    links: is written as | 记作
    ask: what letters stand for {} | how do chemists shorten {} | how is {} shown on the table | {}用什么字母表示 | {}咋简写 | {}在周期表上写成啥
    check: is {} written with one letter | {}是一个字母表示的吗 | {}简写是不是两个字母
  melting:
    from: compound
    to: number
    names: melting_point | mp | melt_c | t_fus | 熔点 | 熔化温度
    nouns: melting point | melting temperature | 熔点 | 熔化温度
    links: melt at/melts at/melted at | 熔化于
    ask: how hot before {} turns liquid | when does {} freeze | what heat does it take to melt {} | {}多少度会化 | {}烧到几度变液体 | {}几度凝固
    check: does {} melt easily | {}容易化吗 | {}常温下是固体不
  boiling:
    from: compound
    to: number
    names: boiling_point | bp | boil_k | t_vap | 沸点 | 沸腾温度
    nouns: boiling point | boiling temperature | 沸点 | 沸腾温度
    links: boil at/boils at/boiled at | 沸腾于
    ask: how hot before {} turns to gas | when does {} start bubbling | at what heat does {} distil | {}多少度烧开 | {}几度变成气 | {}加热到多少会沸
    check: is {} a gas at room temperature | {}容易沸腾吗 | {}常温下是不是气体
  formula:
    from: compound
    to: text
    names: formula | mol_formula | mf | chemformula | 化学式 | 分子式
    nouns: formula | molecular formula | 化学式 | 分子式
    ask: how do I write {} in an equation | give {} in chemical notation | spell out {} in symbols | {}在方程式里怎么写 | {}用符号咋表示 | 把{}写成式子
    check: is {} written as NaCl | {}是写成H2O吗 | {}的式子查得到不
  found:
    from: element
    to: date
    names: discovered | discovery_year | yr_found | known_since | 发现年份 | 发现时间
    nouns: discovery year | date of discovery | 发现年份 | 发现时间
    links: is discovered in | 发现于
    ask: how long have we known about {} | when did {} first turn up | when was {} first identified | {}是哪年找到的 | 人们啥时候知道有{}的 | {}被认识多久了
    check: was {} known to the ancients | {}古人就知道吗 | {}是近代才找到的吗
shortcuts:
  - path: family/^family
    nouns: element in the same family | 同族元素
    ask: what shares a column with {} | 和{}一族的还有啥
