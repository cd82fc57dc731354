types:
  monarch:
    nouns: monarch | ruler | king | emperor | sovereign | royal | 君主 | 皇帝 | 国王 | 帝王 | 皇上
    person: true
    examples: Aldric IV | Queen Isaude | Osmund the Bold | 燕昭烈帝 | 慕容承 | 景穆王
  dynasty:
    nouns: dynasty | royal house | ruling family | 王朝 | 朝代 | 皇室
    examples: House of Varenne | Tarsid Dynasty | 大衍朝 | 后岐
  city:
    nouns: city | town | place | 城市 | 城 | 地方
    examples: Highmarch | Saint Orlan | 永宁城 | 云京
relations:
  successor:
    from: monarch
    to: monarch
    names: successor | succeeded_by | next_ruler | succ_id | 继任者 | 下一任
    inverseNames: predecessor | succeeds | prev_monarch | 前任
    nouns: successor | next ruler | 继任者 | 继位者 | 接班人
    backNouns: predecessor | 前任 | 上一任
    links: is succeeded by | hand the throne to/hands the throne to/handed the throne to | 传位给
    backLinks: succeed/succeeds/succeeded | 接替
    ask: who got the crown after {} | who succeeded {} | once {} was gone, who ended up running the country | next on the throne after {} | {}之后谁坐了龙椅 | {}的位子传给谁了 | 谁是{}的继任者 | {}驾崩以后轮到谁
    askBack: who reigned just before {} | who did {} take over from | {}前头那位是谁 | {}接的是谁的班
    check: did anyone take the throne after {} | {}后面还有人继位吗
  father:
    from: monarch
    to: monarch
    names: father | sired_by | pater | father_ref | 父亲 | 生父
    inverseNames: issue | children | 子嗣
    nouns: father | dad | 父亲 | 父皇 | 老爹
    backNouns: child | offspring | 孩子 | 子女
    backLinks: father/fathers/fathered | 生养
    ask: whose son was {} | who's the father of {} | which king was {} born to | who did {} call papa | {}是谁的儿子 | {}他爹是哪位 | {}的生父是谁啊 | {}管谁叫父皇
    askBack: who are the kids of {} | what sons and daughters did {} leave | {}膝下有谁 | {}都生了哪些孩子
  spouse:
    from: monarch
    to: monarch
    mutual: true
    names: consort | spouse | married_to | m_to | 配偶 | 婚配
    nouns: consort | spouse | other half | 配偶 | 伴侣
    links: is married to | wed/weds/wed | 迎娶 | 嫁给
    ask: who did {} marry | who was consort to {} | who did {} tie the knot with | who stood at the altar with {} | {}跟谁成的亲 | {}的配偶是哪位 | 谁和{}是两口子 | {}大婚娶的是谁
    check: did {} ever marry | {}成过亲吗
  house:
    from: monarch
    to: dynasty
    names: house | dynasty | of_line | dyn_cd | 朝代 | 所属王朝
    inverseNames: rulers | monarchs | 历代君主
    nouns: dynasty | house | bloodline | 朝代 | 王朝
    backNouns: ruler | monarch | 皇帝 | 君主
    links: belong to/belongs to/belonged to | 属于
    ask: which royal family was {} from | what dynasty is {} | what line did {} come from | house of {}? | {}是哪朝的 | {}属于哪个朝代 | {}是哪朝哪代的人啊 | {}坐的是哪家的江山
    askBack: who wore the crown under {} | list the kings of {} | {}都有哪些皇帝 | {}一朝谁当过家
  founder:
    from: dynasty
    to: monarch
    names: founder | founded_by | progenitor | first_rex | 开国君主 | 建立者
    nouns: founder | first ruler | 开国皇帝 | 建立者
    links: is founded by | 始于
    backLinks: found/founds/founded | establish/establishes/established | 建立 | 开创
    ask: who started {} | who founded {} | which king does {} trace back to | who first put {} in power | {}的天下是谁打下来的 | {}是谁建立的 | {}头一个皇帝是谁 | {}开国的是哪位
    askBack: which line began with {} | {}开创了哪一朝
  capital:
    from: dynasty
    to: city
    names: capital | seat | court_at | cap_city | 都城 | 国都
    nouns: capital | seat of power | 都城 | 首都 | 京城
    links: rule from/rules from/ruled from | 定都于 | 建都于
    ask: where did {} hold court | capital under {} | which city was {} run from | where did {} have its capital | {}定都在哪 | {}的朝廷设在什么地方 | {}那会儿进京是去哪 | {}都城是哪儿
    askBack: which houses ruled from {} | 哪些朝代在{}建过都
  buried:
    from: monarch
    to: city
    names: buried_at | burial_place | tomb_loc | interred | 葬地 | 陵寝所在
    nouns: burial place | resting place | 安葬地 | 葬地
    links: is buried in | is entombed in | 葬于
    ask: where is {} buried | where was {} laid to rest | I want to see the tomb of {}, where do I go | where do the bones of {} lie | {}埋哪儿了 | {}的陵在什么地方 | {}死后葬在哪 | 想给{}扫墓得去哪
    askBack: which royals lie in {} | {}埋着哪些帝王
  crowned:
    from: monarch
    to: date
    names: crowned_on | accession | reign_start | acc_dt | 登基时间 | 即位年
    nouns: accession date | coronation date | 登基时间 | 即位年份
    links: is crowned in | 即位于
    ask: when was {} crowned | what year did {} come to power | when did the reign of {} begin | coronation of {}, when | {}哪年登基 | {}啥时候当上皇帝的 | {}是哪一年上台的 | {}何时即位
    check: was {} crowned before 1500 | {}是1600年以后登基的吗
  reign:
    from: monarch
    to: number
    names: reign_years | reign_length | yrs_on_throne | 在位年数 | 在位时长
    nouns: length of reign | time on the throne | 在位年数 | 在位时长
    ask: how long did {} reign | how many years did {} hang on to the crown | how long did {} last | total years in power for {} | {}在位多久 | {}当了几年皇帝 | {}坐了多少年江山 | {}掌权有多少个年头
    check: did {} have a long reign | {}在位时间长吗
  epithet:
    from: monarch
    to: text
    names: aliases | epithet | byname | styled_as | 别称 | 尊号
    nouns: epithet | nickname | other name | 别称 | 称号 | 外号
    links: is also known as | 又称
    ask: what else was {} called | what nickname did {} get | how did the common folk refer to {} | {} aka | {}还叫什么 | 后人怎么称呼{} | {}有啥别称 | 老百姓管{}叫啥
    check: did {} have a nickname | {}有别的称号吗
  fell:
    from: dynasty
    to: date
    names: ended | fell_in | extinct_yr | 灭亡时间 | 终止年
    nouns: end date | year of collapse | 灭亡时间 | 亡国年份
    links: end in/ends in/ended in | 亡于
    ask: when did {} fall | what year did {} end | when was it all over for {} | until when did {} hold on | {}哪年灭亡的 | {}啥时候完的 | {}撑到了哪一年 | {}是什么时候被推翻的
    check: is {} still on the throne | {}已经亡了吗
shortcuts:
  - path: father/father
    nouns: grandfather | grandpa | 祖父 | 爷爷
    ask: whose grandson was {} | {}是谁的孙子
