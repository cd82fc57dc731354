types:
  river:
    nouns: river | stream | 河流 | 河
    examples: Danube | River Wend | Orinoco | 岷江 | 渭河
  mountain:
    nouns: mountain | peak | 山峰 | 山
    examples: Mount Kenya | Grey Tor | Aconcagua | 贡嘎山 | 太白山
  range:
    nouns: mountain range | range | 山脉 | 山系
    examples: Andes | Carpathians | 秦岭 | 横断山脉
  country:
    nouns: country | nation | 国家
    examples: Austria | Chile | Nepal | 中国 | 秘鲁
  climber:
    nouns: climber | mountaineer | 登山家 | 人
    person: true
    examples: Edith Varga | Pemba Dorje | 王振岳 | 次仁多吉
relations:
  into:
    from: river
    to: river
    names: flows_into | tributary_of | mouth | outflow | 汇入 | 干流
    inverseNames: tributaries | fed_by | 支流
    nouns: parent river | main stem | 干流 | 汇入河流
    backNouns: tributary | feeder | 支流
    links: flow into/flows into/flowed into | join/joins/joined | 汇入 | 注入
    backLinks: is fed by | 接纳
    ask: where does {} end up | what does {} empty into | where does the water of {} go | {}最后流到哪儿去了 | {}并进了哪条河 | {}的水往哪儿去
    askBack: what feeds {} | which streams drain into {} | {}有哪些支流 | 哪些河的水进了{}
  source:
    from: river
    to: mountain
    names: source | rises_on | origin | headwaters | src | 发源地 | 源头
    inverseNames: source_of | 发源河流
    nouns: source | headwaters | 源头 | 发源地
    links: rise on/rises on/rose on | 发源于
    backLinks: give rise to/gives rise to/gave rise to | 孕育
    ask: where does {} start | which peak does {} come down from | trace {} back to its beginning | {}是从哪儿流出来的 | {}打哪座山来 | {}起于何处
    askBack: what rivers start on {} | which waters spring from {} | 哪些河是从{}流下来的 | {}是哪条河的源头
  through:
    from: river
    to: country
    names: flows_through | countries | crosses | basin_country | 流经 | 流经国家
    nouns: basin country | riparian country | 流经国家 | 沿岸国
    links: flow through/flows through/flowed through | cross/crosses/crossed | 流经 | 穿过
    backLinks: is crossed by
    ask: where does {} run | which nations lie along {} | what countries would I pass sailing down {} | {}一路经过哪些国家 | {}沿岸都是哪些国 | 顺着{}能到哪几国
    askBack: what waterways does {} have | which rivers water {} | {}境内有什么河 | 哪些河从{}过
  range:
    from: mountain
    to: range
    names: range | in_range | part_of | massif | mtn_range | 所属山脉 | 山系
    inverseNames: peaks | has_peak | 山峰
    nouns: range | mountain range | 所属山脉 | 山系
    backNouns: peak | summit | 山峰
    links: is part of | belong to/belongs to/belonged to | 属于
    ask: what chain is {} in | which massif has {} | where does {} stand | {}在哪条山脉上 | {}是哪个山系的 | {}算哪一脉
    askBack: what can I climb in {} | name the summits of {} | {}有哪些山头 | {}里有啥山可爬
    check: is {} in the Alps | {}是秦岭里的吗 | {}属不属于喜马拉雅
  climber:
    from: mountain
    to: climber
    names: first_ascent_by | first_climber | conquered_by | fa_by | 首登者 | 首登人
    inverseNames: first_ascents | 首登山峰
    nouns: first climber | first summiteer | 首登者 | 首位登顶者
    links: is first climbed by
    backLinks: conquer/conquers/conquered | 首登 | 征服
    ask: who got to the top of {} first | who first stood on {} | who bagged {} before anyone else | 谁最先爬上{} | 头一个登顶{}的是谁 | {}是让谁先拿下的
    askBack: which summits did {} reach first | what did {} bag before anyone else | {}率先登上了哪些山 | 哪座山是{}头一个上去的
  length:
    from: river
    to: number
    names: length | length_km | len | totallength | 长度 | 全长
    nouns: length | total length | 长度 | 全长
    links: stretch for/stretches for/stretched for | 绵延
    ask: how long is {} | how far does {} run | how many kilometres is {} end to end | {}有多长 | {}从头到尾多少公里 | {}流了多远
    check: is {} a long river | {}长不长 | {}有上千公里吗
  discharge:
    from: river
    to: number
    names: discharge | flow_m3s | avg_flow | q_mean | 流量 | 年均流量
    nouns: discharge | flow rate | 流量 | 径流量
    ask: how much water does {} carry | how many cubic metres a second go down {} | how strongly does {} flow | {}水有多大 | {}每秒过多少方水 | {}水量咋样
    check: does {} carry a lot of water | {}水大不大 | {}水量足吗
  elevation:
    from: mountain
    to: number
    names: elevation | elev_m | height | altitude | masl | 海拔 | 高度
    nouns: elevation | height | altitude | 海拔 | 高度
    links: rise to/rises to/rose to | 高达
    ask: how tall is {} | how high up is the top of {} | how far above sea level is {} | {}有多高 | {}多少米啊 | 爬到{}顶上是几千米
    check: is {} very high | is {} an eight-thousander | {}高不高 | {}过五千米了吗
  ascent:
    from: mountain
    to: date
    names: first_ascent | fa_year | first_climbed | summited_on | 首登时间 | 首登年份
    nouns: first ascent date | year of first ascent | 首登时间 | 首登年份
    links: is first climbed in | 首登于
    ask: when did someone first get up {} | when was {} conquered | what year did anyone first stand on {} | {}哪年才有人登顶 | 人类啥时候爬上{}的 | {}是什么时候被征服的
    check: has anyone ever climbed {} | {}有人上去过吗 | {}被登顶过没有
shortcuts:
  - path: range/^range
    nouns: peak in the same range | 同山脉的山峰
    ask: what other summits share a chain with {} | 和{}同一条山脉的还有哪些山
  - path: into/^into
    nouns: fellow tributary | 同水系支流
    ask: what else drains into the same river as {} | 还有哪些河跟{}汇到一处
