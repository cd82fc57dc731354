types:
  city:
    nouns: city | town | municipality | 城市 | 市
    examples: Port Aldern | Valencia | Halifax | 苏州 | 绵阳 | 临川市
  province:
    nouns: province | state | 省份 | 省
    examples: Nova Scotia | Upper Marden | Andalusia | 江苏 | 四川省
  official:
    nouns: official | politician | person | 官员 | 人
    person: true
    examples: Helen Okoro | Luis Ferrer | 周建平 | 何文静
  district:
    nouns: district | borough | 城区 | 区
    examples: Old Harbour | Northgate | 姑苏区 | 涪城区
relations:
  province:
    from: city
    to: province
    names: province | in_province | state | admin1 | prov | 所属省份 | 省份
    inverseNames: cities | has_city | 下辖城市
    nouns: province | state | 所属省份 | 省份
    backNouns: city | town | 地级市
    links: belong to/belongs to/belonged to | is in | 隶属于 | 属于
    backLinks: administer/administers/administered | 下辖
    ask: where is {} | which state would I find {} in | what province does {} come under | {}是哪个省的 | {}归哪儿管 | {}在哪个省来着
    askBack: what towns are there in {} | list the places under {} | {}下面有哪些市 | {}管着哪几个市
  seat:
    from: province
    to: city
    names: capital | provincial_capital | seat | admin_centre | 省会 | 首府
    inverseNames: seat_of | capital_of
    nouns: capital | administrative seat | 省会 | 首府
    links: is governed from
    ask: where is {} run from | where does the legislature of {} meet | which town houses the government of {} | {}的省政府在哪 | {}行政中心设在哪儿 | {}的政府驻地是哪里呀
    askBack: which province is run from {} | whose legislature meets in {} | {}是哪个省的省会 | 哪个省的政府驻在{}
  mayor:
    from: city
    to: official
    names: mayor | has_mayor | led_by | cityhead | 市长 | 现任市长
    inverseNames: mayor_of | leads | 主政城市
    nouns: mayor | city leader | 市长 | 现任市长
    links: is run by | is led by
    backLinks: run/runs/ran | 主政
    ask: who is in charge at city hall in {} | who heads the council of {} | who did {} elect | {}市政府谁当家 | 谁在{}当市长 | {}现在是谁管事
    askBack: where is {} mayor | which city hall does {} head | {}在哪儿当市长 | {}管的是哪座城
  governor:
    from: province
    to: official
    names: governor | governed_by | premier | gov | 省长 | 行政长官
    inverseNames: governs | governor_of
    nouns: governor | premier | 省长 | 行政长官
    links: is governed by
    backLinks: govern/governs/governed | 治理
    ask: who holds the top job in {} | who is at the helm of {} | who heads the government of {} | {}省政府一把手是谁 | 谁在{}当省长 | {}由哪位主政
    askBack: where is {} governor | which state is {} in charge of | {}是哪儿的省长 | {}主管哪个省
  part:
    from: district
    to: city
    names: city | part_of | in_city | parent_city | 所属城市 | 上级市
    inverseNames: districts | boroughs | 辖区
    nouns: city | parent city | 所属城市 | 上级市
    backNouns: district | borough | 辖区 | 城区
    links: is part of | 划归
    backLinks: is divided into | 分为
    ask: what town is {} a part of | where would I find {} | which council covers {} | {}是哪个市的 | {}在哪座城里 | {}归哪个市管啊
    askBack: how is {} divided up | what neighbourhoods make up {} | {}分哪几个区 | {}底下都有啥区
  twin:
    mutual: true
    from: city
    to: city
    names: twinned_with | sister_city | twintown | partner | 友好城市 | 姐妹城市
    nouns: sister city | twin town | 友好城市 | 姐妹城市
    links: is twinned with | 结好
    ask: which towns is {} paired with | who does {} have a friendship pact with | where does {} run civic exchanges with | {}跟哪些城市结了对子 | {}和哪儿是友城 | 哪些城市跟{}结好了
    askBack: which towns chose {} as a partner | who lists {} as a twin | 谁把{}当友城 | 哪些地方与{}缔结了友好关系
  pop:
    from: city
    to: number
    names: population | pop | residents | pop_2020 | 常住人口 | 人口
    nouns: population | number of residents | 人口 | 常住人口
    ask: how many people live in {} | what is the headcount in {} | how many locals does {} have | {}住了多少人 | {}有几百万人 | {}常住的有多少
    check: is {} home to over a million | {}人多不多 | {}有上百万人吗
  density:
    from: city
    to: number
    names: density | pop_density | ppl_per_km2 | popdens | 人口密度 | 每平方公里人数
    nouns: population density | density | 人口密度 | 居住密度
    ask: how crowded is {} | how tightly packed are people in {} | how many per square kilometre in {} | {}有多挤 | {}每平方公里住多少人 | {}人住得多密
    check: is {} crowded | {}挤不挤 | {}人口稠密吗
  postcode:
    from: district
    to: text
    names: postcode | zip | postal_code | zipcd | 邮编 | 邮政编码
    nouns: postcode | zip code | 邮编 | 邮政编码
    ask: what code do I put on a letter to {} | zip for {} | what do I write on the envelope for {} | 往{}寄信填什么编码 | 寄到{}那六位数是啥 | 给{}寄包裹编号写多少
    check: does {} have its own zip | {}有单独的邮编吗 | 查得到{}的邮编不
  founded:
    from: city
    to: date
    names: founded | est | founding_year | incorporated_on | 建城时间 | 设市年份
    nouns: founding date | year of foundation | 建城时间 | 设市年份
    links: is founded in | is established in | 始建于
    ask: how old is {} | how far back does {} go | when was {} first settled | {}有多少年历史了 | {}哪年设的市 | {}是啥时候有的
    check: is {} an old town | {}历史悠久吗 | {}是不是座新城
shortcuts:
  - path: province/^province
    nouns: city in the same province | 同省城市
    ask: what other towns share a province with {} | 跟{}一个省的还有哪些市
  - path: part/province
    nouns: province | 所在省
    ask: which province is {} ultimately under | {}往上数归哪个省
