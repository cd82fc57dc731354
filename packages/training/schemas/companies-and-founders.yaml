types:
  company:
    nouns: company | firm | business | 公司 | 企业
    examples: Quillon Labs | Redfern Holdings | Tidewater Robotics | 星澜科技 | 鼎盛集团
  person:
    nouns: person | entrepreneur | 人 | 企业家
    person: true
    examples: Miriam Adler | Kwame Boateng | Leo Tanaka | 沈国栋 | 唐薇
  city:
    nouns: city | place | 城市 | 地方
    examples: Austin | Tallinn | Bangalore | 杭州 | 苏州
relations:
  founder:
    from: company
    to: person
    names: founded_by | founder | started_by | has_founder | cofounders | 创始人 | 创办者
    inverseNames: founded | founder_of | 创办
    nouns: founder | creator | 创始人 | 创办人
    backNouns: venture | startup | 创办的公司
    links: is founded by | is started by
    backLinks: found/founds/founded | set up/sets up/set up | 创办 | 创立
    ask: whose brainchild is {} | who got {} off the ground | whose idea was {} | {}是谁一手做起来的 | {}最早是谁搞的 | {}是哪位开的
    askBack: what did {} build from scratch | what has {} got off the ground | {}创过哪些业 | {}一手做起了啥公司
  ceo:
    from: company
    to: person
    names: ceo | led_by | chief_exec | managing_director | topexec | 首席执行官 | 总裁
    inverseNames: ceo_of | leads | 执掌
    nouns: CEO | chief executive | 首席执行官 | 总裁
    links: is led by | is run by
    backLinks: lead/leads/led | run/runs/ran | 执掌 | 领导
    ask: who is the boss at {} | who is at the helm of {} | who has the top job at {} | {}现在谁当家 | {}的一把手是哪位 | {}谁在掌舵
    askBack: where is {} the boss | where does {} hold the top job | {}在哪家当老总 | {}是哪儿的掌门
  investor:
    from: company
    to: person
    names: investors | backed_by | funded_by | angel | shareholder | 投资人 | 股东
    inverseNames: invested_in | portfolio | 投资
    nouns: investor | backer | 投资人 | 股东
    backNouns: investment | portfolio company | 被投企业
    links: is backed by | is funded by
    backLinks: invest in/invests in/invested in | back/backs/backed | 投资 | 入股
    ask: who put money into {} | who wrote checks for {} | who bankrolls {} | {}拿了谁的钱 | {}背后的金主是谁 | 谁给{}出的资
    askBack: where has {} put money | what has {} bet on | {}都投了啥 | {}把钱砸在哪几家了
  parent:
    from: company
    to: company
    names: subsidiary_of | parent | owned_by | parent_org | holdco | 母公司 | 控股方
    inverseNames: subsidiaries | owns | 子公司
    nouns: parent company | owner | 母公司 | 控股方
    backNouns: subsidiary | 子公司
    links: is owned by | is a subsidiary of | 隶属于
    backLinks: own/owns/owned | control/controls/controlled | 控股 | 拥有
    ask: what group is {} part of | whose umbrella is {} under | which firm sits above {} | {}是哪家旗下的 | {}上面是哪个集团 | {}归谁所有
    askBack: what sits under {} | which businesses make up {} | {}旗下有啥 | {}底下都有哪几家
  hq:
    from: company
    to: city
    names: headquarters | hq | based_in | head_office | hqcity | 总部 | 总部所在地
    nouns: headquarters | home city | 总部 | 总部所在地
    links: is headquartered in | is based in | 总部设在 | 位于
    ask: where is {} run from | where does {} call home | {} is out of where | {}是哪儿的公司 | {}大本营在哪 | {}扎根在什么地方
    askBack: who operates out of {} | which firms call {} home | {}有哪些本地企业 | 哪几家把大本营放在{}
  founded:
    from: company
    to: date
    names: founded | inception | est | incorporated_on | founding_yr | 成立时间 | 注册日期
    nouns: founding date | founding year | 成立时间 | 创立年份
    links: is founded in | is established in | 成立于
    ask: how old is {} | when did {} get going | how long has {} been in business | {}哪年开张的 | {}干了多少年了 | {}啥时候起步的
    check: is {} a young company | {}是百年老店吗 | {}是不是刚成立
  ipo:
    from: company
    to: date
    names: ipo_date | listed_on | went_public | floated | ipoyear | 上市日期 | 挂牌时间
    nouns: IPO date | listing date | 上市日期 | 挂牌时间
    links: go public in/goes public in/went public in | 上市于
    ask: when did {} hit the stock market | since when can you buy shares in {} | when did {} ring the bell | {}哪年敲的钟 | {}啥时候登陆股市 | {}的股票几时开始交易
    check: is {} publicly traded | {}上市了吗 | {}的股票能买了没
  revenue:
    from: company
    to: number
    names: revenue | turnover | sales_musd | annual_rev | topline | 营收 | 营业额
    nouns: revenue | turnover | 营收 | 营业额
    links: bring in/brings in/brought in | 进账
    ask: how much does {} take in a year | how much business does {} do | how big are sales at {} | {}一年卖多少钱 | {}生意做到多大 | {}每年流水多少
    check: does {} take in over a billion | {}一年进账过亿吗 | {}生意大不大
  staff:
    from: company
    to: number
    names: employees | headcount | num_staff | fte | workforce | 员工人数 | 人员规模
    nouns: headcount | workforce size | 员工人数 | 人员规模
    ask: how many people work at {} | how many are on the payroll at {} | how big is the team at {} | {}有多少号人 | 多少人在{}上班 | {}养着几个人
    check: is {} a big employer | {}人多吗 | {}有上千人没
  sector:
    from: company
    to: text
    names: industry | sector | line_of_business | active_in | naics_desc | 行业 | 主营业务
    nouns: industry | sector | 行业 | 主业
    links: operate in/operates in/operated in | 从事
    ask: what does {} do | how does {} make its money | what game is {} in | {}是干啥的 | {}靠什么挣钱 | {}做哪一行
    check: is {} a tech firm | {}是搞互联网的吗 | {}算制造业不
shortcuts:
  - path: ^founder/founder
    nouns: co-founder | 联合创始人 | 创业伙伴
    ask: who did {} go into business with | who started a company with {} | {}跟谁一起创的业 | 谁和{}合伙开过公司
  - path: parent/^parent
    nouns: sister company | 兄弟公司
    ask: who has the same owner as {} | 哪些公司跟{}同属一个集团
  - path: parent/parent
    nouns: grandparent company | 上上级公司
    ask: who owns the owner of {} | {}往上两层是哪家
