types:
  stock:
    nouns: stock | share | 股票 | 个股
    examples: Varden Steel | Lumetra Class A | Pellin Foods | 岚峰电子 | 海岳能源
  exchange:
    nouns: exchange | bourse | 交易所 | 市场
    examples: Northport Stock Exchange | Meridian Board | Calder Bourse | 东湾证券交易所 | 南屿交易所
  index:
    nouns: index | benchmark | 指数 | 股指
    examples: Meridian 50 | Small Cap 300 | Clean Power Index | 东湾100 | 消费龙头指数
  sector:
    nouns: sector | industry | 板块 | 行业
    examples: Utilities | Semiconductors | Consumer Staples | 医药 | 有色金属
  analyst:
    nouns: analyst | person | 分析师 | 研究员
    person: true
    examples: Greta Malloy | Dev Ashworth | 顾承安 | 叶思齐
relations:
  listed:
    from: stock
    to: exchange
    names: listed_on | primary_exchange | exch | MIC | 上市地 | 交易所
    inverseNames: listings | lists | 上市股票
    nouns: primary exchange | listing venue | 上市地 | 交易所
    backNouns: listing | 上市股票
    links: is listed on | trade on/trades on/traded on | 上市于
    backLinks: list/lists/listed | 挂牌
    ask: where does {} trade | which exchange is {} listed on | what market do I need access to for {} | home venue of {} | {}在哪上市的 | 买{}得开哪个市场的户 | {}是哪个交易所的 | {}主要在哪儿买卖
    askBack: what can I buy on {} | {}有哪些票
  secondary:
    from: stock
    to: exchange
    names: cross_listed_on | secondary_listing | alt_exch | mic_2 | 第二上市地 | 二次上市
    nouns: secondary exchange | 第二上市地
    links: is cross-listed on | 二次上市于
    ask: where else does {} trade | secondary listing of {} | besides its home market where can I get {} | where is {} cross-listed | {}还在哪挂了牌 | {}第二上市地是哪 | 除了本地还能在哪买{} | {}二次上市去了哪
    askBack: what has a second home on {} | 哪些股票来{}二次上市了
    check: is {} dual-listed | {}是两地上市的吗
  constituent:
    from: index
    to: stock
    names: constituents | includes | members | idx_comp | 成分股 | 样本股
    inverseNames: in_index | member_of | 所属指数
    nouns: constituent | component | 成分股 | 样本股
    backNouns: index | 所属指数
    links: include/includes/included | 纳入
    backLinks: is a constituent of | 入选
    ask: what's in {} | constituents of {} | if I track {} what do I end up owning | which names make up {} | {}成分股有哪些 | {}里装的是啥票 | 买{}等于买了哪些公司 | {}由哪些股票组成
    askBack: which benchmarks hold {} | {}进了哪些指数
  sector:
    from: stock
    to: sector
    names: sector | industry | gics_sec | sic_desc | 所属板块 | 行业
    inverseNames: stocks | 板块个股
    nouns: sector | industry | 板块 | 行业
    backNouns: stock | 个股
    links: is classified under | 属于
    ask: what sector is {} | what line of business is {} in | what kind of play is {} | industry for {} | {}属于啥板块 | {}是做哪一行的 | {}算什么股 | {}行业怎么划的
    askBack: what are the names in {} | {}都有哪些票
    check: is {} a tech stock | {}算消费股吗
  covers:
    from: analyst
    to: stock
    names: covers | coverage | follows | cov_univ | 覆盖股票 | 跟踪标的
    inverseNames: covered_by | analysts | 跟踪分析师
    nouns: covered stock | 覆盖标的
    backNouns: analyst | 分析师
    links: cover/covers/covered | 覆盖 | 跟踪
    ask: what does {} cover | which names does {} write notes on | coverage list of {} | what does {} keep an eye on | {}覆盖哪些股票 | {}给哪些公司写研报 | {}平时盯哪几只 | {}在跟踪什么标的
    askBack: who publishes research on {} | 谁在研究{}
  ticker:
    from: stock
    to: text
    names: ticker | symbol | RIC | sec_cd | 股票代码 | 证券代码
    nouns: ticker | symbol | 代码 | 股票代码
    links: trade as/trades as/traded as | 代码为
    ask: ticker for {} | what do I type into my broker app for {} | what letters does {} go by | what's the symbol of {} | {}代码多少 | 下单买{}输哪几位 | {}证券代码是啥 | 软件里敲什么能找到{}
  close:
    from: stock
    to: number
    names: last_price | close | PX_LAST | adj_close | 收盘价 | 最新价
    nouns: share price | closing price | 股价 | 收盘价
    links: close at/closes at/closed at | 收于
    ask: what's {} at | share price of {} | where did {} finish the day | what would one share of {} cost me | {}现在几块 | {}股价多少 | {}收在什么位置 | {}一股得掏多少钱
    check: is {} a penny stock | is {} above 100 | {}破百了吗 | {}是低价股吗
  cap:
    from: stock
    to: number
    names: market_cap | mktcap | CUR_MKT_CAP | total_mv | 总市值 | 市值
    nouns: market cap | market value | 市值 | 总市值
    ask: market cap of {} | what's the whole of {} worth | how big is {} | what does the market value {} at | {}市值多少 | {}盘子多大 | {}整个值多少亿 | {}体量有多大
    check: is {} a large cap | {}是小盘股吗
  yield:
    from: stock
    to: number
    names: dividend_yield | div_yld | dy_ttm | 股息率 | 分红率
    nouns: dividend yield | yield | 股息率
    links: yield/yields/yielded | 股息率为
    ask: what does {} yield | dividend yield on {} | what percent do I get paid for holding {} | how generous is {} to income investors | {}股息率多少 | 拿着{}一年能分几个点 | {}分红有多大方 | 靠{}吃息收益咋样
    check: does {} pay a dividend | {}分红吗 | {}是不是铁公鸡
  ipo:
    from: stock
    to: date
    names: ipo_date | list_date | first_trade_dt | 上市日期 | 首发日期
    nouns: IPO date | listing date | 上市日期 | 首发时间
    links: go public in/goes public in/went public in | 首发于
    ask: when did {} go public | IPO date of {} | when did {} float | since when could you buy {} | {}哪年上市的 | {}啥时候敲的钟 | {}第一个交易日是哪天 | {}首发时间
    check: is {} a recent IPO | {}是次新股吗
  hours:
    from: exchange
    to: text
    names: trading_hours | session | mkt_hrs | 交易时间 | 交易时段
    nouns: trading session | schedule | 交易时间 | 交易时段
    ask: trading hours on {} | what time does the bell ring at {} | how late can I place orders on {} | when is {} in session | {}几点开盘 | {}交易时间是啥 | {}下午几点收 | 在{}什么时段能下单
    check: does {} break for lunch | {}中午休市吗
shortcuts:
  - path: sector/^sector
    nouns: peer | 同板块个股
    ask: what should I compare {} with | other names in the same business as {} | 跟{}同行业的还有啥票 | {}的同行有哪些
