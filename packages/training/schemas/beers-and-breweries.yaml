types:
  beer:
    nouns: beer | brew | 啤酒 | 酒款
    examples: Foggy Otter IPA | Old Lantern Stout | Hopscotch No. 7 | 桂花小麦 | 夜航船世涛
  brewery:
    nouns: brewery | brewhouse | 酒厂 | 啤酒厂
    examples: Crooked Mill Brewing | Tarn & Thistle | Brauhaus Ellwig | 半坡精酿 | 南巷酿造
  hop:
    nouns: hop | hop variety | 酒花 | 啤酒花
    examples: Amber Comet | Valdera | HX-438 | 雪岭一号 | 金穗香花
relations:
  brewer:
    from: beer
    to: brewery
    names: brewed_by | brewery | brewery_id | producer | 酒厂 | 酿造方
    inverseNames: brews | beers | 出品酒款
    nouns: brewery | brewer | 酒厂 | 酿造商
    backNouns: beer | 啤酒
    links: is brewed by | 出自
    backLinks: brew/brews/brewed | 酿造 | 出品
    ask: who brews {} | which brewery is behind {} | whose tanks does {} come out of | who do I thank for {} | {}是哪个酒厂的 | {}谁酿的 | {}是哪家做的啊 | {}算哪个厂牌
    askBack: what does {} brew | what's on tap from {} | {}都酿些啥 | {}家有什么可以喝
  bittering:
    from: beer
    to: hop
    names: bittering_hop | kettle_hops | boil_addn | 苦花 | 煮沸酒花
    nouns: bittering hop | kettle hop | 苦花 | 煮沸酒花
    links: is bittered with | get bitterness from/gets bitterness from/got bitterness from
    ask: which bittering hops are in {} | what is {} bittered with | what goes in the kettle for {} | which variety is added at the start of the boil in {} | {}用的什么苦花 | {}的苦花是哪个品种 | 煮{}的时候往锅里投什么花 | {}靠哪种酒花打苦底
    askBack: what is bittered with {} | where does {} go into the boil | 哪些酒拿{}当苦花 | 煮沸时投{}的有哪几款
  dry_hop:
    from: beer
    to: hop
    names: dry_hopped_with | dry_hop | dh_variety | cold_side_hops | 干投酒花 | 干投
    nouns: dry hop | 干投酒花
    links: is dry-hopped with | 干投
    ask: what is {} dry-hopped with | {} dry hops | which hops go into {} after fermentation | what gets steeped cold in {} for aroma | {}干投了什么 | {}干投用的哪几种花 | {}发酵完又加了啥酒花 | {}后期冷泡增香用的是哪种
    askBack: what is dry-hopped with {} | which beers get {} in the fermenter | 哪些酒干投了{} | 发酵后加{}的有哪几款
  abv:
    from: beer
    to: number
    names: abv | alcohol_pct | alc_vol | strength | 酒精度 | 度数
    nouns: alcohol content | ABV | 酒精度 | 度数
    ask: how much alcohol is in {} | {} abv | how strong is {} | what percent is {} | {}酒精度多少 | {}几度 | {}劲儿有多大 | {}里含多少酒精
    check: is {} alcohol-free | will one pint of {} knock me out | {}容易上头吗 | {}是无醇的吗
  ibu:
    from: beer
    to: number
    names: ibu | bitterness | bitter_units | 苦度 | 苦度值
    nouns: bitterness | IBU | 苦度 | 苦度值
    ask: how bitter is {} | how many IBUs in {} | how much hop bite does {} have | where does {} sit between mellow and harsh | {}苦度多少 | {}有多苦 | {}的IBU标的几 | {}喝着得苦成啥样
    check: is {} very bitter | {}苦不苦 | 怕苦的人能喝{}吗
  style:
    from: beer
    to: text
    names: style | beer_style | bjcp_cat | 风格 | 酒款类型
    nouns: style | 风格 | 类型
    ask: what style is {} | what style would {} be judged under | what kind of beer is {} | {} - ale, lager or what | {}是什么风格 | {}按风格怎么归类 | {}算哪种啤酒 | {}是艾尔还是拉格
    check: is {} a stout | does {} count as a sour | {}是白啤吗 | {}算不算世涛
  serve:
    from: beer
    to: number
    names: serving_temp | serve_c | pour_temperature | 适饮温度 | 侍酒温度
    nouns: serving temperature | 适饮温度
    ask: what temperature do I serve {} at | best drinking temp for {} | how cold should {} be | what do I set the fridge to for {} | {}什么温度最好喝 | {}适饮温度多少 | {}要冰到什么程度 | 喝{}之前冰箱调到几度
    check: should {} be served ice cold | {}需要冰镇吗 | {}能常温喝吗
  owner:
    from: brewery
    to: brewery
    names: owned_by | parent_co | acquired_by | 母公司 | 控股方
    inverseNames: owns | subsidiaries | 旗下酒厂
    nouns: owner | parent company | 母公司 | 东家
    backNouns: subsidiary | 子公司
    links: is owned by | 隶属于
    backLinks: own/owns/owned | 控股
    ask: who owns {} | what's the parent company of {} | who did {} sell out to | whose pocket do the profits of {} end up in | {}的母公司是哪家 | {}由谁控股 | {}被谁买走了 | {}背后的金主是哪个厂
    askBack: what does {} own | who has {} snapped up | {}旗下有哪些厂 | {}吞并了谁
    check: is {} still independent | {}还是独立酒厂吗
  collab:
    from: brewery
    to: brewery
    mutual: true
    names: collaborates_with | collab | brew_partner | 合酿伙伴 | 合作酒厂
    nouns: collaborator | brewing partner | 合酿伙伴
    links: collaborate with/collaborates with/collaborated with | 联手
    ask: who has {} collaborated with | {} collabs | who has {} teamed up with | who shares a brew day with {} | {}跟谁合酿过 | {}有哪些合作酒厂 | {}和哪家出过联名 | 谁跟{}一块儿做过酒
    check: has {} ever done a collab | {}出过联名吗
  founded:
    from: brewery
    to: date
    names: founded | est | opened_on | since_yr | 建厂时间 | 创立年份
    nouns: founding date | 建厂时间 | 创立年份
    links: is founded in | 创立于
    ask: when was {} founded | {} founding year | how far back does {} go | when did {} first fire up the kettles | {}哪年创立的 | {}建厂是什么时候 | {}从啥时候开始做酒 | {}是哪年开的张
    check: was {} around before 1950 | {}是百年老厂吗
  aroma:
    from: hop
    to: text
    names: aroma | aroma_notes | descriptors | 香气 | 风味描述
    nouns: aroma | scent | 香气 | 香型
    links: smell of/smells of/smelled of | 散发
    ask: what aroma does {} give | describe the aroma of {} | what does {} smell like | what will I get on the nose from {} | {}有什么香气 | {}是哪种香型 | {}闻着啥味儿 | 凑近{}能闻到什么
    check: is {} citrusy | {}有热带水果味吗
shortcuts:
  - path: brewer/^brewer
    nouns: stablemate | 同厂酒款
    ask: what else do the makers of {} brew | more from the people behind {} | {}那家还有啥酒 | 跟{}同厂的有哪些
