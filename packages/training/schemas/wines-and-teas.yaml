types:
  wine:
    nouns: wine | bottle | 葡萄酒 | 酒
    examples: Stone Ridge Reserve | Clos Marin 2016 | 贺兰珍藏干红 | 云岭冰酒
  tea:
    nouns: tea | 茶 | 茶叶
    examples: Silver Needle | Darjeeling First Flush | 西湖龙井 | 大红袍
  estate:
    nouns: producer | estate | 厂商 | 庄园
    examples: Domaine Verel | Highmist Estate | 银川酒庄 | 云雾茶厂
  region:
    nouns: region | growing area | 产区 | 产地
    examples: Rioja | Barossa Valley | Assam | 武夷山 | 宁夏
  grape:
    nouns: grape | variety | 葡萄品种 | 品种
    examples: Merlot | Pinot Noir | 赤霞珠 | 霞多丽
relations:
  winery:
    from: wine
    to: estate
    names: winery | produced_by | producer | bottler | 酒庄 | 生产商
    inverseNames: wines | produces | 酒款
    nouns: winery | producer | 酒庄 | 生产商
    backNouns: wine | label | 酒款
    links: is bottled by | 出自
    backLinks: bottle/bottles/bottled | 酿造
    ask: whose cellar is {} from | which house is behind {} | whose name is on the label of {} | {}是哪家酿的 | {}是哪个庄的 | {}谁家出的呀
    askBack: what can I uncork from {} | what is in the cellar at {} | {}出哪些酒 | {}家有啥好酒
  grape:
    from: wine
    to: grape
    names: grape | varietal | made_from | cepage | 葡萄品种 | 酿酒葡萄
    nouns: grape | varietal | 葡萄品种 | 原料葡萄
    links: is made from | 选用
    backLinks: go into/goes into/went into | 酿成
    ask: what is in the blend of {} | what fruit goes into {} | what is {} pressed from | {}是拿什么酿的 | {}用的哪种葡萄 | {}是啥混酿的
    askBack: what should I drink if I like {} | which bottles feature {} | {}能酿出哪些酒 | 爱喝{}该买哪瓶
    check: is {} a blend | {}是单一品种的吗 | {}里有没有梅洛
  region:
    from: estate
    to: region
    names: region | appellation | located_in | ava | 所在产区 | 产区
    inverseNames: estates | 产区厂商
    nouns: region | appellation | 产区 | 所在地
    links: is based in | 位于
    ask: where do I go to tour {} | where does {} have its land | whereabouts is {} | {}在哪儿 | 参观{}得去哪 | {}的园子在什么地方
    askBack: who can I visit for a tasting in {} | who farms in {} | {}有哪些庄园 | 去{}能逛哪几家
  origin:
    from: tea
    to: region
    names: origin | grown_in | terroir | provenance | 产地 | 原产地
    inverseNames: teas | 出产茶叶
    nouns: origin | growing area | 产地 | 原产地
    links: is grown in | come from/comes from/came from | 产自
    backLinks: yield/yields/yielded | 出产
    ask: where is {} picked | where do the leaves of {} come from | which hills give us {} | {}是哪儿的茶 | {}在哪儿采的 | 哪里的{}最正宗
    askBack: what leaves do they pick in {} | what should I brew from {} | {}出什么茶 | 去{}该带点啥茶回来
  kind:
    from: tea
    to: text
    names: tea_type | category | kind | class | 茶类 | 类别
    nouns: type | category | 茶类 | 类别
    links: is classed as | 归为
    ask: what sort of tea is {} | is {} green or black | what shelf does {} go on | {}算什么茶 | {}是红茶还是绿茶 | {}归哪一类
    check: is {} an oolong | {}是绿茶吗 | {}算不算发酵茶
  temp:
    from: tea
    to: number
    names: brew_temp | water_temp_c | steeptemp | temp | 冲泡温度 | 水温
    nouns: brewing temperature | water temperature | 冲泡温度 | 水温
    links: is brewed at
    ask: how hot should the water be for {} | what do I set the kettle to for {} | how many degrees to steep {} | {}用多少度的水泡 | 泡{}水要多烫 | 沏{}水烧到几度
    check: can {} take boiling water | {}能用开水泡吗 | 泡{}水要不要晾一下
  vintage:
    from: wine
    to: date
    names: vintage | harvest_year | yr | millesime | 年份 | 采收年份
    nouns: vintage | harvest year | 年份 | 采收年份
    links: is harvested in | 采收于
    ask: how old is {} | what year is {} | when were the grapes for {} picked | {}是哪年的 | {}放了多少年了 | {}的葡萄哪年摘的
    check: is {} an old wine | {}是老酒吗 | {}是不是新酒
  abv:
    from: wine
    to: number
    names: abv | alcohol_pct | alc | strength | 酒精度 | 度数
    nouns: alcohol content | strength | 酒精度 | 度数
    ask: how strong is {} | how boozy is {} | what percent is {} | {}多少度 | {}劲儿有多大 | {}有多烈
    check: is {} strong | will {} get me drunk fast | {}上头吗 | {}烈不烈
  price:
    from: wine
    to: number
    names: price | price_usd | rrp | bottleprice | 价格 | 售价
    nouns: price | retail price | 价格 | 售价
    links: cost/costs/cost | sell for/sells for/sold for | 卖
    ask: how much is {} | what will {} set me back | what does {} go for | {}多少钱一瓶 | {}怎么卖 | 来瓶{}得花多少
    check: is {} expensive | {}贵不贵 | {}两百块买得到吗
  notes:
    from: wine
    to: text
    names: tasting_notes | flavour | descriptors | palate | 风味 | 口感
    nouns: tasting note | flavour | 风味 | 口感
    links: taste of/tastes of/tasted of | 带有
    ask: what does {} taste like | what will I pick up in a glass of {} | describe a sip of {} | {}喝起来咋样 | {}什么味儿 | {}入口啥感觉
    check: is {} fruity | {}甜不甜 | {}喝着涩吗
shortcuts:
  - path: winery/^winery
    nouns: wine from the same maker | 同庄酒款
    ask: what else do the makers of {} bottle | 酿{}的那家还有啥酒
  - path: winery/region
    nouns: home region | 产地
    ask: what part of the world is {} from | {}是哪个产区的
