types:
  car:
    nouns: car | model | vehicle | 车型 | 车
    examples: Corsair GT | Vela 300e | Ridgeback XL | 星驰S7 | 远航 PLUS
  maker:
    nouns: carmaker | manufacturer | 车企 | 厂商
    examples: Halvorsen Motors | Tessaro | Daeil Auto | 长岭汽车 | 蔚风
  designer:
    nouns: designer | person | 设计师 | 人
    person: true
    examples: Luca Benedetti | Ingrid Sahl | 高振宇 | 许安然
  body:
    nouns: body style | vehicle class | 车身类型 | 车种
    examples: hatchback | SUV | pickup | 轿跑 | 旅行车
relations:
  maker:
    from: car
    to: maker
    names: make | manufactured_by | mfr | built_by | oem | 厂商 | 制造商
    inverseNames: builds | models | 旗下车型
    nouns: maker | manufacturer | 厂商 | 制造商
    backNouns: model | car | 车型
    links: is built by | is made by | 产自
    backLinks: build/builds/built | make/makes/made | 生产 | 造
    ask: whose badge is on {} | what make is {} | whose factory turns out {} | {}是哪家的车 | {}挂什么标 | {}啥牌子的
    askBack: show me the lineup from {} | what is in the showroom at {} | {}都有啥车 | {}在卖哪几款
  designer:
    from: car
    to: designer
    names: designed_by | designer | stylist | penned_by | design_lead | 设计师 | 造型设计
    inverseNames: designed | 设计作品
    nouns: designer | stylist | 设计师 | 造型师
    backNouns: design | 作品
    links: is designed by | is styled by
    backLinks: design/designs/designed | style/styles/styled | 设计
    ask: who drew the lines of {} | who gave {} its looks | who came up with the shape of {} | {}的外形出自谁手 | {}是谁操刀的 | {}这造型谁画的
    askBack: what came off the drawing board of {} | which shapes do we owe to {} | {}操刀过哪些车 | 哪几款是{}的手笔
  predecessor:
    from: car
    to: car
    names: predecessor | replaces | successor_of | prev_gen | supersedes | 上一代 | 前代车型
    inverseNames: successor | replaced_by | 下一代
    nouns: predecessor | previous generation | 上一代 | 前身
    backNouns: successor | replacement | 下一代 | 继任车型
    links: replace/replaces/replaced | 取代 | 接替
    backLinks: is replaced by
    ask: what came before {} | what did {} take over from | what was the old version of {} | {}之前是哪款 | {}是接谁的班 | {}的老款叫啥
    askBack: what came after {} | what took the place of {} | {}后来换成啥了 | {}停产后谁接班
  body:
    from: car
    to: body
    names: body_style | class | bodytype | segment | is_a | 车身类型 | 级别
    nouns: body style | class | 车身类型 | 类别
    links: is classed as | 属于
    ask: what kind of car is {} | what shape does {} come in | is {} a sedan or a wagon | {}是哪种车 | {}是两厢还是三厢 | {}算什么车
    askBack: what comes as {} | I'm after {}, what is there | 想买{}有哪些可选 | {}都有哪几款
    check: is {} an SUV | {}是越野车吗 | {}算不算轿车
  parent:
    from: maker
    to: maker
    names: parent_group | owned_by | division_of | holding | parentco | 母公司 | 所属集团
    inverseNames: owns | marques | 旗下品牌
    nouns: parent company | owner | 母公司 | 所属集团
    backNouns: marque | subsidiary | 子品牌
    links: is owned by | 隶属于
    backLinks: own/owns/owned | 控股
    ask: who is behind {} | which group holds {} | whose umbrella is {} under | {}背后是哪家 | {}是谁旗下的 | {}归哪个集团
    askBack: which badges sit under {} | what is in the stable of {} | {}旗下有哪些牌子 | {}手里攥着哪几家
  power:
    from: car
    to: number
    names: horsepower | hp | power_kw | bhp | maxoutput | 马力 | 最大功率
    nouns: horsepower | power output | 马力 | 功率
    links: put out/puts out/put out | 输出
    ask: how powerful is {} | how many horses has {} got | how much grunt does {} have | {}多少匹 | {}劲儿有多大 | {}动力怎么样
    check: is {} powerful | {}有劲吗 | {}动力肉不肉
  speed:
    from: car
    to: number
    names: top_speed | vmax | max_kmh | speed_mph | topspeed | 最高时速 | 极速
    nouns: top speed | maximum speed | 最高时速 | 极速
    links: top out at/tops out at/topped out at | 能跑到
    ask: how fast is {} | what will {} do flat out | how quick can {} go | {}能跑多快 | {}油门踩到底多少迈 | {}最快开到多少
    check: is {} fast | can {} hit 200 | {}快不快 | {}跑得到两百吗
  fuel:
    from: car
    to: number
    names: fuel_consumption | mpg | l_per_100km | economy | fueluse | 油耗 | 百公里油耗
    nouns: fuel consumption | fuel economy | 油耗 | 耗油量
    ask: how thirsty is {} | how much gas does {} burn | how far does {} go on a gallon | {}百公里几个油 | {}有多费油 | {}烧多少油啊
    check: is {} a gas guzzler | is {} cheap to fuel | {}省油吗 | {}是不是油老虎
  price:
    from: car
    to: number
    names: msrp | base_price | sticker | price_eur | rrp | 指导价 | 售价
    nouns: price | sticker price | 售价 | 指导价
    links: sell for/sells for/sold for | 卖
    ask: how much is {} | what would I pay to drive {} home | what does {} start at | {}多少万 | 提一辆{}要多少钱 | {}什么价位
    check: is {} affordable | {}贵吗 | 二十万买得到{}不
  launched:
    from: car
    to: date
    names: launched | intro_year | model_year | sop | debut | 上市时间 | 发布年份
    nouns: launch year | debut date | 上市时间 | 发布年份
    links: is launched in | debut in/debuts in/debuted in | 上市于
    ask: when did {} come out | when did {} first hit the road | what year is {} from | {}哪年出的 | {}啥时候开始卖 | {}是几几年的车
    check: is {} a classic | {}是新车吗 | {}算老款了吧
  ended:
    from: car
    to: date
    names: discontinued | end_of_production | eop | last_year | builtuntil | 停产时间 | 停产年份
    nouns: final year | discontinuation date | 停产时间 | 停产年份
    links: is discontinued in | 停产于
    ask: when did they stop making {} | when was {} axed | when did the last of {} roll off the line | {}哪年不造了 | {}啥时候下线退市的 | {}一直造到哪年
    check: do they still make {} | {}还在产吗 | {}是不是不造了
shortcuts:
  - path: maker/^maker
    nouns: stablemate | 同厂车型
    ask: what else does the maker of {} build | others by the same maker as {} | 造{}的那家还有啥车 | 跟{}同门的有哪些
  - path: parent/^parent
    nouns: sister brand | 兄弟品牌
    ask: who shares an owner with {} | 哪些牌子跟{}是一家的
