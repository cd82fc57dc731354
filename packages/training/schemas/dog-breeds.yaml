types:
  breed:
    nouns: breed | dog breed | 犬种 | 品种
    examples: Harlow Terrier | Blue Fen Retriever | Miniature Valdhund | 岭南短毛犬 | 雪原牧羊犬
  country:
    nouns: country | nation | 国家 | 国度
    examples: Norvania | Estmark | San Telvo | 洛西亚 | 北澜国
relations:
  origin:
    from: breed
    to: country
    names: origin | country_of_origin | orig_ctry | 原产地 | 原产国
    inverseNames: native_breeds | 本土犬种
    nouns: country of origin | homeland | 原产地 | 原产国
    backNouns: native breed | 本土犬种
    links: originate in/originates in/originated in | 原产于
    ask: where did {} originate | {} country of origin | where is {} from | where did people first keep {} | {}原产地是哪 | {}原产哪个国家 | {}老家在哪儿 | {}最早是哪国人养出来的
    askBack: which breeds originate in {} | what dogs did {} give the world | {}原产的狗有哪些 | {}本土有啥狗
  banned:
    from: breed
    to: country
    names: banned_in | prohibited_in | bsl_ctry | 禁养国家 | 禁养地
    inverseNames: bans | 禁养犬种
    nouns: banning country | 禁养国家
    backNouns: banned breed | 禁养犬
    links: is banned in | is outlawed in
    backLinks: ban/bans/banned | 禁养
    ask: where is {} banned | which countries ban {} | where can't I move with {} | where would owning {} break the law | {}在哪些国家禁养 | 哪里禁止养{} | 带着{}不能移居哪儿 | 在哪国养{}犯法
    askBack: what is banned in {} | which dogs can't I keep in {} | {}禁养哪些狗 | 什么狗在{}不让养
    check: is {} illegal anywhere | {}有地方不让养吗
  ancestor:
    from: breed
    to: breed
    names: descended_from | foundation_stock | bred_from | 祖先犬种 | 血统来源
    inverseNames: descendants | gave_rise_to | 衍生犬种
    nouns: ancestor | parent breed | 祖先 | 血统来源
    backNouns: descendant | 后代犬种
    links: descend from/descends from/descended from | 源自
    ask: what is {} descended from | ancestors of {} | what was crossed to get {} | what's in the mix of {} | {}的祖先是什么狗 | {}有哪些狗的血统 | {}是啥跟啥配出来的 | {}往上数是由哪种狗改良的
    askBack: what descends from {} | which breeds have {} blood | {}衍生出了哪些犬种 | 拿{}培育出过什么狗
  life:
    from: breed
    to: number
    names: lifespan | life_expectancy | avg_yrs | 寿命 | 平均寿命
    nouns: lifespan | life expectancy | 寿命
    ask: what's the lifespan of {} | {} life expectancy | how many years will I get with {} | what age does {} usually reach | {}寿命多长 | {}平均寿命几年 | {}能陪我多久 | {}一般活到几岁
    check: is {} long-lived | {}能活过十五岁吗
  height:
    from: breed
    to: number
    names: height_cm | withers | shoulder_ht | 肩高 | 体高
    nouns: height | shoulder height | 肩高 | 体高
    ask: what height is {} | shoulder height of {} | how tall does {} get | how far up my leg would {} come | {}肩高多少 | {}成年体高 | {}能长多高 | {}四脚站着到人哪儿
    check: is {} taller than knee height | {}个头高吗
  shed:
    from: breed
    to: number
    names: shedding | shed_lvl | moult_score | 掉毛程度 | 掉毛指数
    nouns: shedding level | 掉毛程度
    ask: how much does {} shed | shedding score for {} | how much vacuuming am I in for with {} | how much fur will {} leave on my sofa | {}掉毛有多厉害 | {}掉毛指数几星 | 养{}家里会飘多少毛 | 有了{}沙发得粘成啥样
    check: does {} shed a lot | can I wear black around {} | {}掉毛吗 | {}是不是行走的蒲公英
  exercise:
    from: breed
    to: number
    names: exercise_min | daily_exercise | walk_mins_pd | 每日运动量 | 运动需求
    nouns: daily exercise need | 运动量 | 运动需求
    ask: how much exercise does {} need | daily exercise for {} | how long do I have to walk {} | what does it take to tire out {} | {}运动量多大 | {}每天需要运动多久 | {}一天得遛多长时间 | {}要跑多久才不拆家
    check: would {} suit a couch potato | {}适合懒人养吗
  temper:
    from: breed
    to: text
    names: temperament | traits | disposition | 性格 | 性情
    nouns: temperament | personality | 性格 | 脾气
    ask: what's the temperament of {} | describe the personality of {} | what is {} like to live with | how does {} behave around people | {}性格怎么样 | {}啥脾气 | {}相处起来什么感觉 | {}对人是黏还是高冷
    check: is {} good with kids | is {} aggressive | {}凶不凶 | {}亲人吗
  purpose:
    from: breed
    to: text
    names: bred_for | original_purpose | job | 用途 | 培育目的
    nouns: original purpose | job | 用途
    links: is bred for | 用于
    ask: what was {} bred for | original purpose of {} | how did {} earn its keep | what work did {} use to do | {}原本的用途是什么 | 培育{}的目的是啥 | {}以前是干啥活的 | 过去人们养{}来做什么
    check: is {} a hunting dog | {}是放羊的吗
  litter:
    from: breed
    to: number
    names: litter_size | avg_pups | n_per_litter | 窝产仔数 | 每胎数量
    nouns: litter size | 产仔数
    ask: what's the litter size of {} | how big is a litter of {} | how many puppies does {} have at once | how many pups should I expect from {} | {}产仔数多少 | {}每胎数量一般是几 | {}一窝下几只 | {}一次能生多少小狗
    check: does {} have big litters | {}一窝能有八只吗
  recognised:
    from: breed
    to: date
    names: recognized_on | kc_recognition | yr_accepted | 认证年份 | 获认可时间
    nouns: recognition date | 认证时间
    links: is recognised in | 获认证于
    ask: when was {} recognised | year of recognition for {} | when did {} become official | when did the kennel club let {} in | {}哪年获得认证 | {}什么时候被认可的 | {}啥时候成了正式品种 | 犬协哪年把{}收进名册
    check: is {} an official breed | {}被犬协承认了吗
  alias:
    from: breed
    to: text
    names: aliases | other_names | aka | nickname | 别名 | 俗称
    nouns: other name | nickname | 别名 | 俗称
    links: is also known as | 又叫
    ask: other names for {} | what's the nickname of {} | what else is {} called | what does {} go by among owners | {}有啥别名 | {}俗称什么 | {}还叫啥 | 狗友平时管{}叫什么
    check: does {} go by another name | {}有别的叫法吗
shortcuts:
  - path: ancestor/^ancestor
    nouns: cousin breed | 近亲犬种
    ask: what shares ancestors with {} | which dogs come from the same stock as {} | 哪些狗跟{}同祖先 | {}有哪些同源的亲戚
