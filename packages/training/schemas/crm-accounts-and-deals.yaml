types:
  deal:
    nouns: deal | opportunity | 商机 | 单子
    examples: Q3 Fleet Renewal | Harbor Expansion | OPP-2291 | 华东仓储项目 | 年度续费单
  account:
    nouns: account | client | 客户 | 客户公司
    examples: Brightwell Logistics | Corvane Health | 远洋科技 | 瑞丰食品
  person:
    nouns: person | contact | 人 | 联系人
    person: true
    examples: Dana Whitlock | Marco Ferri | 孙立新 | 何佳
  industry:
    nouns: industry | sector | 行业 | 领域
    examples: healthcare | Retail | insurance | 制造业 | 教育
relations:
  account:
    from: deal
    to: account
    names: account | for_account | acct_id | client | soldto | 客户 | 所属客户
    inverseNames: opportunities | has_deal | 商机
    nouns: account | client | 客户 | 甲方
    backNouns: deal | opportunity | 商机
    links: is pitched to | 面向
    ask: who are we selling to in {} | which company is on the other side of {} | who would be paying for {} | {}是跟哪家谈的 | {}卖给哪个公司 | {}是哪家要买
    askBack: what is in the pipeline with {} | what are we trying to sell {} | 跟{}在谈哪些生意 | {}那边有啥单
  owner:
    from: deal
    to: person
    names: owner | owned_by | sales_rep | ae | assignedto | 销售负责人 | 跟单人
    inverseNames: owns | pipeline | 负责商机
    nouns: owner | sales rep | 负责人 | 销售
    links: is owned by | is handled by
    backLinks: own/owns/owned | handle/handles/handled | 负责 | 跟进
    ask: who is chasing {} | who gets the commission on {} | whose quota does {} count towards | {}是谁在跟 | {}算谁的业绩 | {}提成归哪位
    askBack: what is {} trying to close | show the pipeline for {} | {}手上有哪些单 | {}最近在追啥生意
  referrer:
    from: deal
    to: person
    names: referred_by | referrer | introduced_by | lead_from | ref_contact | 推荐人 | 介绍人
    nouns: referrer | introducer | 介绍人 | 推荐人
    backNouns: referral | 转介商机
    links: is referred by
    backLinks: refer/refers/referred | introduce/introduces/introduced | 介绍 | 引荐
    ask: who tipped us off about {} | who do we have to thank for {} | who sent {} our way | {}是谁牵的线 | {}是托谁的关系来的 | 谁给{}搭的桥
    askBack: what business has {} sent our way | which leads came through {} | {}给咱拉来了哪些单 | 哪些生意是{}牵的线
  contact:
    from: account
    to: person
    names: primary_contact | contact | poc | has_contact | maincontact | 联系人 | 对接人
    nouns: main contact | point of contact | 联系人 | 对接人
    links: is represented by
    backLinks: represent/represents/represented | 代表
    ask: who do I ring at {} | who do we talk to at {} | give me a name at {} | {}那边找谁 | 跟{}的谁对接 | 有事联系{}哪位
    askBack: which company does {} speak for | who would I reach by calling {} | {}是哪家的窗口 | {}替哪个公司出面
  industry:
    from: account
    to: industry
    names: industry | in_sector | vertical | sic_desc | biz_type | 行业 | 所属行业
    nouns: industry | sector | 行业 | 领域
    links: operate in/operates in/operated in | 从事
    ask: what line of business is {} in | what does {} do | what space does {} play in | {}是做哪行的 | {}干啥买卖 | {}属于哪个赛道
    askBack: who do we have in {} | which clients do {} | 做{}的客户有哪些 | {}这行我们都有谁
    check: is {} a retailer | {}是搞金融的吗 | {}算不算制造企业
  amount:
    from: deal
    to: number
    names: amount | deal_size | acv | value_usd | exp_revenue | 金额 | 合同额
    nouns: value | deal size | 金额 | 合同额
    links: is worth | 价值
    ask: how big is {} | how much would {} bring in | how much is riding on {} | {}能进账多少 | {}是多大的单 | {}值多少钱
    check: is {} a big one | is {} above a million | {}是大单吗 | {}过百万了没
  probability:
    from: deal
    to: number
    names: probability | win_pct | prob | confidence | likelihood | 赢率 | 成交概率
    nouns: win probability | likelihood | 赢率 | 成交概率
    ask: how likely is {} to land | what are the odds on {} | how sure are we about {} | {}有几成把握 | {}多大可能拿下 | {}希望有多大
    check: is {} a safe bet | is {} a long shot | {}有戏吗 | {}稳不稳
  stage:
    from: deal
    to: text
    names: stage | stagename | pipeline_step | phase | in_stage | 阶段 | 销售阶段
    nouns: stage | phase | 阶段 | 进展
    links: is at the stage | 处于
    ask: where do things stand with {} | how far have we got on {} | update me on {} | {}谈到哪一步了 | {}推进得咋样 | {}现在什么情况
    check: did we win {} | is {} still being negotiated | {}拿下了吗 | {}黄了没
  opened:
    from: deal
    to: date
    names: created_date | opened_on | createdat | first_touch | open_dt | 创建日期 | 立项时间
    nouns: creation date | opening date | 创建日期 | 立项时间
    links: is opened in | 创建于
    ask: when did talks on {} start | since when have we been chasing {} | when did {} enter the pipeline | {}啥时候开始谈的 | {}是哪天录进来的 | {}从几月跟起的
  closes:
    from: deal
    to: date
    names: close_date | closes_on | exp_close | signing_dt | closedate | 成交日期 | 预计签约日
    nouns: close date | signing date | 成交日期 | 签约日
    links: close in/closes in/closed in | 成交于
    ask: when will {} be signed | when does {} wrap up | by when should {} be in the bag | {}啥时候能签 | {}哪天落地 | {}几月能敲定
    check: will {} sign this quarter | {}这个月签得下来吗 | {}年底前能定不
shortcuts:
  - path: ^account/owner
    nouns: account rep | 对口销售
    ask: who on our side is selling to {} | 我们这边谁在跟{}谈生意
  - path: owner/^owner
    ask: what else is the rep on {} working on | 跟{}的销售手上还有啥单
