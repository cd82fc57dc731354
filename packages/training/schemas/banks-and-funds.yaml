types:
  fund:
    nouns: fund | investment product | 基金 | 理财产品
    examples: Evergreen Income Fund | Atlas Global 50 | Meridian Bond A | 稳盈债券C | 华信成长混合
  bank:
    nouns: bank | institution | 银行 | 机构
    examples: First Harbor Bank | Lindner & Co | Crestline Trust | 江南商业银行 | 汇通银行
  manager:
    nouns: fund manager | person | 基金经理 | 人
    person: true
    examples: Claire Donovan | Sanjay Mehta | 杜文博 | 蒋一凡
  stock:
    nouns: stock | security | 股票 | 证券
    examples: Novatek Systems | Orbis Energy | ZNTH | 东方锂业 | 海川医药
relations:
  issuer:
    from: fund
    to: bank
    names: issued_by | issuer | sponsor | provider | fundhouse | 发行机构 | 发行方
    inverseNames: issues | funds | 发行产品
    nouns: issuer | sponsor | 发行方 | 发行机构
    backNouns: fund | product | 基金
    links: is issued by | is offered by
    backLinks: issue/issues/issued | offer/offers/offered | 发行 | 推出
    ask: whose product is {} | who brought {} to market | which house is behind {} | {}是哪家发的 | {}是谁家的产品 | {}哪个行出的呀
    askBack: what can I invest in through {} | show the range from {} | {}有啥理财可买 | {}都发了哪几只
  custodian:
    from: fund
    to: bank
    names: custodian | held_at | depositary | custody_bank | safekeeper | 托管行 | 托管人
    nouns: custodian | depositary | 托管行 | 托管人
    links: is held in custody by | 托管在
    backLinks: safeguard/safeguards/safeguarded | 托管
    ask: who keeps the assets of {} safe | where is the money in {} kept | who has custody of {} | {}的钱放在哪家 | {}的资金谁看着 | {}由哪个行保管
    askBack: whose assets sit in the vault at {} | what does {} look after | {}替哪些基金管着钱 | 哪几只的钱存在{}
  manager:
    from: fund
    to: manager
    names: managed_by | manager | pm | portfolio_mgr | runby | 基金经理 | 管理人
    inverseNames: manages | 在管基金
    nouns: manager | portfolio manager | 基金经理 | 操盘手
    links: is managed by | is run by
    backLinks: manage/manages/managed | run/runs/ran | 管理 | 打理
    ask: who picks the stocks for {} | who is at the wheel of {} | who makes the calls on {} | {}是谁在操盘 | {}谁掌舵 | 买{}等于把钱交给谁
    askBack: what is {} in charge of | how can I invest with {} | {}手上有哪几只 | {}在操盘什么
  holding:
    from: fund
    to: stock
    names: holds | holdings | invests_in | position | top_hldg | 持仓 | 重仓股
    inverseNames: held_by | 持有基金
    nouns: holding | position | 持仓 | 重仓股
    backNouns: holder | 持有方
    links: hold/holds/held | invest in/invests in/invested in | 持有 | 重仓
    backLinks: is held by
    ask: what is inside {} | where does {} put its money | what is {} betting on | {}都买了啥 | {}的钱投哪儿了 | {}押了哪些票
    askBack: who has a stake in {} | how do I get exposure to {} | 哪些基金买了{} | 谁手里有{}
  aum:
    from: fund
    to: number
    names: aum | net_assets | fund_size | tna_musd | assets | 规模 | 资产净值
    nouns: size | asset total | 规模 | 资产总额
    ask: how big is {} | how much money is in {} | how much have people put into {} | {}盘子多大 | {}有几个亿 | {}里一共多少钱
    check: is {} a large fund | {}盘子大吗 | {}过百亿了没
  return:
    from: fund
    to: number
    names: annual_return | ret_1y | yield_pct | performance | ytd | 收益率 | 年化回报
    nouns: return | yield | 收益率 | 回报
    links: return/returns/returned | yield/yields/yielded | 上涨
    ask: how has {} done | how much would I have made on {} | how much is {} up | {}赚了多少 | {}一年涨几个点 | {}表现咋样
    check: is {} making money | did {} lose money | {}赚钱吗 | {}亏了没
  fee:
    from: fund
    to: number
    names: expense_ratio | ter | mgmt_fee | fee_bps | ongoingcharge | 管理费 | 费率
    nouns: fee | expense ratio | 费率 | 管理费
    links: charge/charges/charged | 收取
    ask: what does it cost to hold {} | how much does {} skim off | what cut does {} take | {}一年扣多少 | 拿着{}要交多少钱 | {}抽几个点
    check: is {} cheap to own | {}收费高吗 | {}扣得多不多
  risk:
    from: fund
    to: text
    names: risk_level | risk | srri | risk_band | riskclass | 风险等级 | 风险类别
    nouns: risk level | risk class | 风险等级 | 风险级别
    links: is classed as | 被评为
    ask: how safe is {} | how bumpy a ride is {} | how much nerve do I need for {} | {}有多稳 | {}是保守型还是激进型 | {}是R几的
    check: is {} safe | is {} okay for a cautious saver | {}稳不稳 | {}适合老人买吗
  inception:
    from: fund
    to: date
    names: inception | launch_date | incep_dt | started | since | 成立日期 | 设立时间
    nouns: inception date | launch date | 成立日期 | 设立时间
    links: is launched in | 成立于
    ask: how long has {} been going | when did {} start taking money | how far back does {} go | {}啥时候发的 | {}运作几年了 | {}是哪年开始的
    check: is {} a new fund | {}是新基吗 | {}满三年了没
  rate:
    from: bank
    to: number
    names: deposit_rate | apy | interest_pct | savings_rate | intrate | 存款利率 | 利息
    nouns: deposit rate | interest rate | 存款利率 | 利息
    links: pay/pays/paid | 付息
    ask: what would my savings earn at {} | how much does {} pay savers | what do I get for parking cash at {} | 钱存{}一年给多少 | {}给几个点 | 在{}存一万能生多少
    check: is {} good for savers | 钱存{}划算吗 | {}给的息高不高
shortcuts:
  - path: manager/^manager
    ask: what else does the manager of {} run | 管{}的人还管哪几只
  - path: ^manager/holding
    nouns: stock pick | 所选股票
    ask: what has {} been buying | which shares does {} like | {}都买了哪些票 | {}看好什么股
