types:
  hotel:
    nouns: hotel | property | 酒店 | 宾馆
    examples: The Marlowe Grand | Seabreeze Inn | Hotel Alcázar | 云栖山居 | 滨江大饭店
  chain:
    nouns: chain | hotel group | 连锁品牌 | 酒店集团
    examples: Aurora Resorts | StayWell | 锦程集团 | 悦庭
  city:
    nouns: city | town | 城市 | 地方
    examples: Lisbon | Kyoto | Cape Town | 厦门 | 西安
  amenity:
    nouns: amenity | facility | 设施 | 配套
    examples: rooftop pool | free parking | sauna | 健身房 | 接机服务
  country:
    nouns: country | nation | 国家 | 国度
    examples: Portugal | Thailand | Chile | 中国 | 意大利
relations:
  chain:
    from: hotel
    to: chain
    names: chain | brand | operated_by | part_of_group | flag | 所属集团 | 品牌
    inverseNames: operates | properties | 旗下酒店
    nouns: chain | operator | 所属集团 | 品牌
    backNouns: property | hotel | 门店
    links: is operated by | belong to/belongs to/belonged to | 隶属于
    backLinks: operate/operates/operated | run/runs/ran | 运营 | 管理
    ask: whose name is over the door at {} | whose loyalty card works at {} | what group is behind {} | {}是哪家旗下的 | {}挂的什么牌子 | 住{}能用哪家的会员
    askBack: where can I use my {} points | what is in the portfolio of {} | {}旗下都有哪几家 | {}开了些什么店
  city:
    from: hotel
    to: city
    names: city | located_in | in_city | locality | addr_town | 城市 | 所在地
    nouns: city | location | 所在城市 | 位置
    backNouns: hotel | 酒店
    links: is located in | is in | 位于 | 坐落在
    ask: where is {} | whereabouts would I find {} | where do I travel to stay at {} | {}在哪儿 | {}开在什么地方 | 住{}得去哪个城市
    askBack: where can I stay in {} | I need a bed in {} | 去{}住哪儿 | {}有啥地方能过夜
  country:
    from: city
    to: country
    names: country | in_country | nation | ctry_code | state | 国家 | 所属国家
    nouns: country | nation | 国家 | 所属国
    backNouns: city | 城市
    links: lie in/lies in/lay in | 地处 | 属于
    ask: where in the world is {} | whose visa do I need for {} | what flag flies over {} | {}是哪国的 | 去{}要办哪国签证 | {}在哪国境内
    askBack: where can I go in {} | name some destinations in {} | {}有哪些地方可去 | {}境内都有啥城市
  amenity:
    from: hotel
    to: amenity
    names: amenities | has_facility | offers | features | equipped_with | 设施 | 配套服务
    nouns: amenity | facility | 设施 | 配套
    links: offer/offers/offered | is equipped with | 提供 | 配有
    backLinks: is available at
    ask: what do guests get at {} | what is there to use at {} | what extras come with {} | {}里都有些啥 | 住{}能享受什么 | {}带哪些服务呀
    askBack: where can I stay that has {} | I want somewhere with {} | 哪家带{} | 想要有{}的住哪儿
    check: can I swim at {} | is there parking at {} | {}能停车吗 | {}有没有泳池
  stars:
    from: hotel
    to: number
    names: stars | star_class | hotel_class | grade | starlevel | 星级 | 等级
    nouns: star class | grade | 星级 | 档次
    ask: how fancy is {} | how many stars has {} got | how upmarket is {} | {}是几星的 | {}有多高档 | {}什么级别
    check: is {} a luxury place | is {} five-star | {}是五星的吗 | {}高不高档
  score:
    from: hotel
    to: number
    names: guest_rating | review_score | avg_rating | satisfaction | score10 | 住客评分 | 好评度
    nouns: guest rating | review score | 住客评分 | 口碑
    links: is rated | 得分为
    ask: how did guests like {} | what do travellers give {} | how happy are people with {} | 住过的人给{}打几分 | {}住着怎么样 | 大家觉得{}咋样
    check: do guests like {} | {}住着舒服吗 | {}风评好不好
  rate:
    from: hotel
    to: number
    names: nightly_rate | price | adr | rate_usd | pricepernight | 房价 | 每晚价格
    nouns: nightly rate | room price | 房价 | 房费
    links: charge/charges/charged | 收费
    ask: how much is a night at {} | what does it cost to stay at {} | what should I budget for {} | {}一晚多少钱 | 住{}得花多少 | {}一宿几百
    check: is {} affordable | {}住得起吗 | {}贵不贵 | {}三百以内能住吗
  rooms:
    from: hotel
    to: number
    names: rooms | room_count | num_keys | n_rooms | capacity | 客房数 | 房间数量
    nouns: room count | number of rooms | 客房数 | 房间数
    ask: how big is {} | how many keys does {} have | how many parties can {} put up | {}有几间房 | {}规模多大 | {}能开出多少间
    check: is {} a small place | {}大不大 | {}有上百间房吗
  opened:
    from: hotel
    to: date
    names: opened | year_opened | open_dt | established | since | 开业时间 | 开业年份
    nouns: opening year | opening date | 开业时间 | 开业年份
    links: open in/opens in/opened in | 开业于
    ask: how old is {} | when did {} take its first guests | since when has {} been running | {}哪年开的 | {}开了多少年了 | {}啥时候开始营业
    check: is {} newly opened | {}是新开的吗 | {}有年头了吧
  renovated:
    from: hotel
    to: date
    names: renovated | last_refurb | reno_year | refitted_in | remodeldate | 装修时间 | 翻新年份
    nouns: renovation date | refurbishment year | 装修时间 | 翻新年份
    links: is renovated in | 翻新于
    ask: when was {} last done up | when did {} get a facelift | how recent is the decor at {} | {}上回啥时候装的 | {}哪年重新弄过 | {}最近一次翻修是何时
    check: has {} been done up lately | {}最近翻修过吗 | {}装修旧不旧
shortcuts:
  - path: chain/^chain
    nouns: sister hotel | 同集团酒店
    ask: what else does the group behind {} run | 跟{}同一个集团的还有哪几家
  - path: city/^city
    ask: where else can I stay in the same town as {} | {}同城还有啥酒店
