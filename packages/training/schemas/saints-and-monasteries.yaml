types:
  saint:
    nouns: saint | holy figure | holy person | 圣人 | 圣徒 | 圣者
    person: true
    examples: St Aldwyn of the Marsh | Saint Berenna | Odo the Hermit | 圣艾德温 | 圣女贝伦娜
  monastery:
    nouns: monastery | abbey | priory | cloister | 修道院 | 修院 | 隐修院
    examples: Clearwater Abbey | Priory of Montsel | 清泉修道院 | 白崖隐修院
  order:
    nouns: order | religious order | brotherhood | 修会 | 教团 | 修道会
    examples: the Grey Brethren | Order of the Lamp | 明灯会 | 灰衣兄弟会
  region:
    nouns: region | area | province | 地区 | 地方 | 省份
    examples: Upper Valdria | the Fenlands | 北岭地区 | 瓦德里亚
relations:
  founder:
    from: monastery
    to: saint
    names: founder | founded_by | fundator | 创建者 | 创院人
    inverseNames: founded | foundations | 创建
    nouns: founder | 创建者 | 创办人
    backNouns: foundation | 所建修院
    links: is founded by | 创自
    backLinks: found/founds/founded | 创建 | 创办
    ask: who founded {} | who laid the first stone at {} | who got {} going | which saint set up {} | {}是谁建的 | 谁给{}奠的基 | {}创办人是哪位 | {}当初是谁张罗起来的
    askBack: which houses owe their start to {} | {}建过哪些修院
  relics:
    from: saint
    to: monastery
    names: relics_at | shrine | enshrined_in | rel_loc | 圣髑所在 | 安奉地
    inverseNames: holds_relics_of | 供奉
    nouns: shrine | resting place | 圣髑存放地 | 安奉地
    links: is enshrined at | 安奉于
    ask: where are the relics of {} | where do pilgrims go for {} | which abbey keeps the bones of {} | where does {} rest | {}的圣髑在哪 | 朝拜{}要去哪儿 | {}遗骨存在哪座修院 | {}长眠在什么地方
    askBack: whose remains are kept at {} | {}里安放着谁的遗骨
    check: do any relics of {} survive | {}有圣髑留下来吗
  mother:
    from: monastery
    to: monastery
    names: mother_house | daughter_of | filiation | 母院 | 上级修院
    inverseNames: daughter_houses | dependencies | 子院
    nouns: mother house | parent abbey | 母院 | 总院
    backNouns: daughter house | dependency | 子院 | 分院
    links: depend on/depends on/depended on | 隶属于
    ask: where did the first monks of {} come from | mother house of {} | which abbey does {} answer to | what did {} branch off from | {}是从哪个院分出来的 | {}母院是哪座 | {}归哪座修院管 | {}头一批修士是哪儿派来的
    askBack: which houses did {} spawn | {}下面有哪些分院
  order:
    from: monastery
    to: order
    names: order | observance | ord_abbr | 所属修会 | 修会
    inverseNames: houses | 下属修院
    nouns: order | affiliation | 修会 | 所属教团
    backNouns: house | monastery | 修院 | 会院
    links: belong to/belongs to/belonged to | 属于
    ask: what kind of monks live at {} | which order runs {} | whose rule is followed at {} | what habit do they wear at {} | {}是哪个修会的 | {}里住的是哪派修士 | {}守的是哪家的会规 | {}归哪个教团
    askBack: where does {} have houses | {}名下有哪些修院
  region:
    from: monastery
    to: region
    names: region | located_in | prov | 所在地区 | 位置
    nouns: region | location | 所在地 | 位置
    links: stand in/stands in/stood in | 坐落于 | 位于
    ask: where is {} | what region is {} in | whereabouts would I find {} | which part of the country do I head to for {} | {}在哪儿 | {}位于哪个地区 | 去{}该往哪一带走 | {}在谁家地界上
    askBack: any abbeys to see around {} | {}一带有什么修院可看
  patron:
    from: region
    to: saint
    names: patron_saint | patron | protector | 主保圣人 | 守护圣人
    inverseNames: patron_of | protects | 主保地区
    nouns: patron saint | protector | 主保圣人 | 守护者
    links: is protected by | 尊奉
    backLinks: watch over/watches over/watched over | 守护 | 庇佑
    ask: who watches over {} | patron saint of {} | who do people in {} pray to | which saint does {} claim as its own | 谁保佑{} | {}的主保是哪位 | {}的人都向谁祈祷 | {}奉谁为守护圣人
    askBack: where is {} the patron | {}护佑哪些地方
  feast:
    from: saint
    to: date
    names: feast_day | commemorated_on | festum | 瞻礼日 | 纪念日
    nouns: feast day | saint's day | 瞻礼日 | 纪念日
    links: is commemorated on
    ask: when is {} celebrated | feast day for {} | where does {} fall in the church calendar | what day do I light a candle for {} | {}的瞻礼是哪天 | 几月几号纪念{} | {}的节在啥时候 | 教会哪天给{}过节
    check: is {} celebrated in winter | {}的纪念日在三月吗
  canonised:
    from: saint
    to: date
    names: canonised | canonization_date | canon_yr | 封圣时间 | 列圣年份
    nouns: canonisation date | year of sainthood | 封圣时间 | 列圣年份
    links: is canonised in | 封圣于
    ask: when was {} made a saint | when was {} canonised | what year did Rome make it official for {} | since when has {} had a halo | {}哪年封圣 | {}啥时候成的圣人 | 教廷何时正式认可{} | {}列入圣品是哪一年
    check: was {} canonised after 1900 | {}正式封圣了吗
  monks:
    from: monastery
    to: number
    names: monks | community_size | n_professed | 修士人数 | 常住人数
    nouns: number of monks | community size | 修士人数 | 常住人数
    ask: how many monks at {} | how big is the community at {} | how many still live in {} | how many brothers does {} house | {}有多少修士 | {}里住着几个人 | {}还剩多少人在修行 | {}常住人数多少
    check: is {} still inhabited | {}现在还有人住吗
  motto:
    from: order
    to: text
    names: motto | devise | watchword | 格言 | 会训
    nouns: motto | watchword | 格言 | 会训
    ask: what words does {} live by | motto of {} | what's written under the arms of {} | what saying goes with {} | {}的会训是啥 | {}信奉哪句话 | {}徽章上写的什么 | {}有句什么格言
    check: does {} have a motto | {}有会训吗
shortcuts:
  - path: mother/^mother
    nouns: sister house | 姊妹院
    ask: which abbeys share a mother house with {} | 哪些修院和{}同出一个母院
