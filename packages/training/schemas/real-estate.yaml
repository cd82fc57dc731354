types:
  property:
    nouns: property | home | listing | 房源 | 房子
    examples: 14 Alder Lane | Flat 3B Quay House | Willow Cottage | 翠湖花园8栋502 | 金桥公寓1203
  person:
    nouns: person | individual | 人 | 人士
    person: true
    examples: Helen Moss | Rafael Ortiz | 吴海涛 | 郑丽
  district:
    nouns: neighborhood | district | 片区 | 地段
    examples: Maple Heights | Old Docks | Northgate | 静安寺 | 天河北
  agency:
    nouns: agency | brokerage | 中介公司 | 中介
    examples: Keystone Realty | Barlow & Finch | 安家地产 | 宜居置业
relations:
  owner:
    from: property
    to: person
    names: owner | owned_by | title_holder | landlord | deedname | 业主 | 产权人
    inverseNames: owns | 名下房产
    nouns: owner | landlord | 业主 | 房东
    backNouns: property | 房产
    links: is owned by | belong to/belongs to/belonged to | 属于
    backLinks: own/owns/owned | 拥有 | 持有
    ask: whose name is on the deed to {} | whose is {} | who collects the rent on {} | {}是谁的 | {}房本上写的谁 | {}在哪位名下
    askBack: what is in the name of {} | what does {} hold the deeds to | {}名下有哪几套 | 哪些房是{}的
  tenant:
    from: property
    to: person
    names: tenant | rented_by | occupant | leased_to | lessee | 租客 | 承租人
    inverseNames: rents | 租住
    nouns: tenant | occupant | 租客 | 住户
    links: is rented by | is let to | 租给
    backLinks: rent/rents/rented | occupy/occupies/occupied | 租 | 租住
    ask: who lives at {} | who has the lease on {} | who moved into {} | {}现在谁住着 | {}租出去给谁了 | 谁在给{}交房租
    askBack: where is {} staying | which place did {} move into | {}住哪套 | {}租的是哪儿
  agent:
    from: property
    to: person
    names: listing_agent | listed_by | broker | realtor | agt_id | 经纪人 | 带看人
    inverseNames: lists | listings | 代理房源
    nouns: agent | realtor | 经纪人 | 置业顾问
    backNouns: listing | 房源
    links: is listed by
    backLinks: list/lists/listed | market/markets/marketed | 代理 | 挂牌
    ask: who do I call to view {} | who can show me round {} | who is handling the sale of {} | 想看{}找谁 | {}谁带看 | {}是哪位在帮着卖
    askBack: what does {} have on the books | what can {} show me | {}手里有哪些房 | {}能带我看哪几套
  agency:
    from: person
    to: agency
    names: works_for | agency | brokerage | firm | affiliated_with | 所属中介 | 任职公司
    nouns: agency | brokerage | 所属中介 | 东家
    backNouns: agent | 经纪人
    links: work for/works for/worked for | 就职于
    backLinks: employ/employs/employed | 雇用
    ask: which firm is {} with | whose badge does {} wear | where does {} work | {}是哪家的 | {}在哪个门店干 | {}给哪家公司跑业务
    askBack: who is on the staff at {} | who could I speak to at {} | {}有哪些业务员 | 谁在{}上班
  district:
    from: property
    to: district
    names: neighborhood | in_district | area | located_in | nbhd | 片区 | 所在板块
    nouns: neighborhood | district | 片区 | 地段
    links: is located in | is in | 位于 | 地处
    ask: what part of town is {} in | whereabouts is {} | where would I be living with {} | {}在哪一片 | {}靠哪儿 | {}是哪个板块的
    askBack: what is for sale around {} | anything available in {} | {}那片有啥房 | {}附近在卖哪几套
  price:
    from: property
    to: number
    names: asking_price | price | listprice | price_k | on_market_at | 挂牌价 | 总价
    nouns: asking price | price | 总价 | 售价
    links: is priced at | is listed at | 标价
    ask: how much do they want for {} | what would it take to buy {} | what is {} going for | {}卖多少万 | 买下{}要多少钱 | {}开价多少
    check: is {} under half a million | {}贵吗 | 三百万拿得下{}吗
  area:
    from: property
    to: number
    names: floor_area | sqft | size_m2 | gla | livingspace | 面积 | 建筑面积
    nouns: floor area | size | 面积 | 建面
    links: measure/measures/measured | 占地
    ask: how big is {} | how much space is there in {} | how many square feet is {} | {}多少平 | {}有多大 | {}几个平方啊
    check: is {} spacious | {}宽敞吗 | {}有一百平没
  bedrooms:
    from: property
    to: number
    names: bedrooms | beds | num_br | bdrms | bedroom_count | 卧室数 | 居室
    nouns: bedroom count | number of bedrooms | 卧室数 | 居室数
    ask: how many can sleep at {} | {} is a how-many-bed | how many rooms to sleep in at {} | {}是几居 | {}几室的 | {}有几间能睡人
    check: is {} a three-bed | {}是两居吗 | {}够三个人一人一间不
  built:
    from: property
    to: date
    names: year_built | built_in | constructed | yrblt | completion | 建成年份 | 建筑年代
    nouns: construction year | build date | 建成年份 | 年代
    links: is built in | 建于
    ask: how old is {} | when did {} go up | what era is {} from | {}是哪年盖的 | {}房龄多少 | {}啥时候竣工的
    check: is {} a new build | {}是老房子吗 | {}新不新
  sold:
    from: property
    to: date
    names: last_sold | sale_date | sold_on | closing_dt | transferred | 成交日期 | 过户时间
    nouns: sale date | closing date | 成交日期 | 过户时间
    links: is sold in | 成交于
    ask: when did {} last change hands | when was {} snapped up | when did the current owner get {} | {}上次转手是啥时候 | {}哪天卖掉的 | {}几时过的户
    check: did {} change hands this year | {}最近转过手吗 | {}过户满五年了没
  kind:
    from: property
    to: text
    names: property_type | kind | dwelling | bldg_class | proptype | 房屋类型 | 物业类别
    nouns: property type | kind | 房屋类型 | 物业类别
    links: is classed as | 归类为
    ask: what sort of place is {} | is {} a house or a flat | what style of home is {} | {}是哪种房 | {}是公寓还是别墅 | {}算什么性质的
    check: is {} a condo | {}是别墅吗 | {}是不是商住
shortcuts:
  - path: ^tenant/owner
    nouns: landlord | 房东
    ask: who does {} pay rent to | {}的房租交给谁 | {}租的是谁的房
  - path: district/^district
    nouns: nearby property | 周边房源
    ask: what else is in the same part of town as {} | {}那一片还有哪些房
