types:
  country:
    nouns: country | nation | 国家
    examples: Portugal | New Zealand | Kenya | Costa Rica | 蒙古 | 阿根廷 | 越南
  city:
    nouns: city | town | 城市
    examples: Lisbon | Buenos Aires | Nairobi | 河内 | 乌兰巴托
  currency:
    nouns: currency | 货币
    examples: Euro | Kenyan shilling | peso | 日元 | 越南盾
  language:
    nouns: language | tongue | 语言
    examples: Portuguese | Swahili | Dutch | 西班牙语 | 蒙古语
  region:
    nouns: region | continent | 地区 | 大洲
    examples: Southern Europe | Oceania | East Africa | 东南亚 | 南美洲
relations:
  capital:
    from: country
    to: city
    names: capital | has_capital | capitalcity | seat_of_govt | cap | 首都 | 国都
    inverseNames: capital_of | is_capital_of | 所属国
    nouns: capital | capital city | seat of government | 首都 | 国都
    links: is governed from | 定都于
    backLinks: is the capital of
    ask: where does the government of {} sit | which city is {} run from | name the city where {} keeps its ministries | {}的中央政府设在哪儿 | {}定都在哪 | {}的政治中心是哪座城啊
    askBack: which country is run from {} | whose government sits in {} | {}是哪国的首都 | 哪个国家把都城设在{}
  borders:
    mutual: true
    from: country
    to: country
    names: borders | neighbours | shares_border_with | adjacent_to | adj | 邻国 | 接壤
    nouns: neighbour | neighbor | bordering country | 邻国 | 接壤国家
    links: border/borders/bordered | is next to | 毗邻 | 挨着
    ask: what lies next door to {} | where can I drive to straight from {} | which countries surround {} | {}周边都有哪些国家 | {}跟谁接壤 | 出了{}的国境是哪儿
    askBack: who has {} on its doorstep | which countries touch {} | 哪些国家紧挨着{} | 谁和{}有共同边界
    check: does {} touch any other country | {}有陆上邻居吗 | {}跟别国挨着不
  currency:
    from: country
    to: currency
    names: currency | uses_currency | legal_tender | ccy | money | 货币 | 法定货币
    inverseNames: currency_of | used_in | 流通国家
    nouns: currency | legal tender | 货币 | 法定货币
    links: pay in/pays in/paid in | 发行
    backLinks: circulate in/circulates in/circulated in | 流通于
    ask: what money do they use in {} | what do I pay with in {} | what cash should I bring to {} | {}花的是什么钱 | 去{}得换啥钱 | 在{}买东西用什么付
    askBack: where can I spend {} | which countries take {} | {}在哪儿能花 | 哪些国家收{}
  language:
    from: country
    to: language
    names: languages | official_language | speaks | lang | has_language | 官方语言 | 语种
    inverseNames: spoken_in | official_in | 通行国家
    nouns: language | official language | 官方语言 | 语言
    links: speak/speaks/spoke | 讲 | 说
    backLinks: is spoken in | 通行于
    ask: what do people speak in {} | what should I learn before moving to {} | how do locals talk to each other in {} | {}的人说什么话 | 去{}得会哪门外语 | {}那边讲啥
    askBack: where will {} get me by | where do people talk in {} | 会{}能去哪些国家 | 哪儿的人讲{}呀
  region:
    from: country
    to: region
    names: region | continent | in_region | subregion | located_in | 所属地区 | 大洲
    inverseNames: countries | contains | 包含国家
    nouns: region | continent | 所在地区 | 大洲
    backNouns: country | member country | 国家
    links: is located in | lie in/lies in/lay in | 位于 | 地处
    backLinks: include/includes/included | 包括
    ask: where in the world is {} | what part of the globe is {} in | whereabouts is {} | {}在哪个洲 | {}在地球上哪一块 | {}算哪片儿的
    askBack: which countries make up {} | list the nations across {} | {}都有哪些国家 | {}由哪几国组成
    check: is {} an African country | is {} in Europe | {}是亚洲国家吗 | {}在不在欧洲
  area:
    from: country
    to: number
    names: area | area_km2 | landarea | surface | size_sqkm | 面积 | 国土面积
    nouns: area | land area | size | 面积 | 国土面积
    links: cover/covers/covered | 占地
    ask: how big is {} | how much land does {} take up | how many square kilometres is {} | {}有多大 | {}多少平方公里 | {}地盘多大啊
    check: is {} a big country | is {} tiny on the map | {}大不大 | {}幅员辽阔吗
  population:
    from: country
    to: number
    names: population | pop | pop_est | inhabitants | totalpop | 人口 | 人口总数
    nouns: population | number of inhabitants | 人口 | 人口数量
    ask: how many people live in {} | how populous is {} | how many call {} home | {}有多少人 | {}住着多少人呢 | {}现在几千万人了
    check: do many people live in {} | {}人多吗 | {}人多不多
  calling:
    from: country
    to: text
    names: calling_code | dial_code | phonecode | idd | tel_prefix | 国际区号 | 电话区号
    nouns: calling code | dialling code | phone prefix | 国际区号 | 电话代码
    ask: what do I dial to reach {} | what goes before a phone number in {} | how do I ring {} from abroad | 往{}打电话先拨什么 | {}的号码前面加几 | 打给{}要加拨多少
    check: does {} have its own phone prefix | 打给{}要加拨号码吗 | {}有自己的区号不
  independence:
    from: country
    to: date
    names: independence | indep_year | independent_since | sovereign_from | 独立日期 | 建国时间
    nouns: independence date | year of independence | 独立日期 | 建国时间
    links: is independent since | 独立于
    ask: when did {} break free | since when has {} ruled itself | when did {} become a state of its own | {}哪年独立的 | {}啥时候建的国 | {}是什么时候摆脱殖民的
    check: is {} a young nation | {}建国很久了吗 | {}是新独立的吗
  gdp:
    from: country
    to: number
    names: gdp | gdp_usd_bn | nominalgdp | economic_output | 国内生产总值 | 经济总量
    nouns: GDP | gross domestic product | 国内生产总值 | 经济总量
    ask: how large is the economy of {} | how much does {} produce in a year | how rich is {} | {}经济体量多大 | {}一年创造多少产值 | {}经济实力咋样
    check: is {} a major economy | {}经济强不强 | {}算经济大国吗
shortcuts:
  - path: region/^region
    nouns: country in the same region | 同地区国家
    ask: which countries share a continent with {} | what else is in the same part of the world as {} | 和{}同在一个洲的还有谁
  - path: currency/^currency
    nouns: country with the same currency | 同币种国家
    ask: where else can I spend the money from {} | 哪些国家跟{}花一样的钱
