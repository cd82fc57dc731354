types:
  startup:
    nouns: startup | company | 创业公司 | 项目
    examples: Quillbird | Fernloop Robotics | Mossbank AI | 星芽科技 | 拾光医疗
  round:
    nouns: round | raise | 融资 | 轮次
    examples: Quillbird Seed | Fernloop Series B | Bridge 2023-04 | 星芽天使轮 | 拾光A轮
  investor:
    nouns: investor | VC firm | 投资机构 | 投资方
    examples: Larkspur Ventures | Ninth Pier Capital | Tolland Seed Fund | 青崖资本 | 远汀创投
  partner:
    nouns: partner | person | 合伙人 | 投资人
    person: true
    examples: Imogen Vale | Kofi Brandt | 陆承泽 | 孟书瑶
relations:
  raised:
    from: startup
    to: round
    names: raised | funding_rounds | has_round | fr_uuid | 融资记录 | 融资轮次
    inverseNames: raised_by | org_name | 融资方
    nouns: funding round | raise | 融资轮次
    backNouns: funded company | 融资方
    links: raise/raises/raised | close/closes/closed | 完成
    ask: what rounds has {} raised | funding history of {} | which raises has {} got behind it | walk me through how {} was financed | {}融过哪几轮 | {}的融资记录 | {}都拿过哪几笔钱 | {}一路是靠哪些钱撑过来的
    askBack: who got the money from {} | {}的钱进了哪家公司
    check: is {} bootstrapped | {}融过资吗
  lead:
    from: round
    to: investor
    names: led_by | lead_investor | lead_inv | 领投方 | 领投
    inverseNames: led | 领投轮次
    nouns: lead investor | lead | 领投方
    links: is led by
    backLinks: lead/leads/led | 领投
    ask: who led {} | who wrote the biggest check in {} | who set the terms for {} | lead on {} | {}谁领投的 | {}哪家出的大头 | {}是谁牵的头 | {}领投方是哪个机构
    askBack: where did {} take the lead | {}牵头投了哪几轮
  joined:
    from: investor
    to: round
    names: participated_in | co_invested | follow_inv | 跟投 | 参投轮次
    inverseNames: participants | other_investors | 跟投方
    nouns: co-investment | 跟投轮次
    backNouns: participant | co-investor | 跟投方
    links: participate in/participates in/participated in | join/joins/joined | 跟投 | 参投
    ask: which rounds did {} participate in | what did {} chip in on | where did {} tag along | co-investments of {} | {}跟投了哪些 | {}在哪几轮搭了车 | {}参投过什么 | 哪些融资{}也凑了一份
    askBack: who else came in on {} | who filled out {} | {}还有谁跟了 | {}跟投的有哪几家
  firm:
    from: partner
    to: investor
    names: partner_at | firm | affiliation | primary_org | 任职机构 | 所在基金
    inverseNames: partners | team | 合伙人
    nouns: firm | fund | 任职机构
    backNouns: partner | 合伙人
    links: work at/works at/worked at | 任职于
    ask: which firm is {} with | whose money does {} invest | where does {} work | what fund is on the business card of {} | {}是哪家基金的 | {}在哪个机构任职 | {}替谁看项目 | {}现在在哪高就
    askBack: who should I pitch at {} | {}里拍板的都有谁
  board:
    from: partner
    to: startup
    names: board_member_of | board_seat | director_at | bod | 董事席位 | 担任董事
    inverseNames: board | directors | 董事会成员
    nouns: board company | 任董事的公司
    backNouns: board member | director | 董事
    links: is on the board of | 出任董事于
    ask: which boards is {} on | where does {} hold a seat | what companies does {} help govern | where is {} a director | {}在哪些公司当董事 | {}在哪几家有席位 | {}要去哪些项目开董事会 | 哪些公司的大事{}能投票
    askBack: who sits on the board at {} | {}董事会里有谁
  rival:
    from: startup
    to: startup
    mutual: true
    names: competes_with | competitor | comps | 竞品 | 竞争对手
    nouns: competitor | rival | 竞争对手 | 竞品
    links: compete with/competes with/competed with | 对标
    ask: who is {} up against | competitors of {} | who's chasing the same customers as {} | who does {} compete with | {}的竞品有啥 | 谁在跟{}抢生意 | {}对手是哪几家 | {}在跟谁卷
    check: does {} have any competition | {}有对手吗
  amount:
    from: round
    to: number
    names: amount | raised_amount_usd | deal_size | amt_m | 融资金额 | 融资额
    nouns: amount | size | 融资额 | 金额
    ask: how big was {} | amount raised in {} | how many millions went into {} | what did {} bring in | {}融了多少 | {}金额多大 | {}到账几千万 | {}一共进来多少钱
    check: was {} above ten million | {}过亿了吗
  valuation:
    from: startup
    to: number
    names: valuation | post_money | last_val_usd | 估值 | 投后估值
    nouns: valuation | paper value | 估值 | 身价
    links: is valued at | 估值为
    ask: what's {} worth on paper | latest valuation of {} | what price tag is on {} | how much would it take to buy {} | {}估值多少 | {}现在值几个亿 | {}身价涨到哪了 | 整个买下{}得多少钱
    check: is {} a unicorn | {}算独角兽吗
  announced:
    from: round
    to: date
    names: announced_on | announce_dt | press_date | 官宣日期 | 披露时间
    nouns: announcement date | 官宣日期 | 披露时间
    links: is announced on | 公布于
    ask: when was {} announced | when did news of {} break | date of {} | when did {} hit the press | {}哪天官宣的 | {}是啥时候的事 | {}消息几月出来的 | {}披露时间
    check: was {} this year | {}是最近的事吗
  website:
    from: startup
    to: text
    names: website | homepage_url | domain | www | 官网 | 网址
    nouns: website | homepage | 官网 | 网址
    ask: website for {} | where do I find {} online | link me to {} | what's the homepage of {} | {}官网是啥 | 上哪个网站看{} | 甩个{}的链接 | {}域名叫什么
    check: does {} have a site yet | {}有官网吗
  pitch:
    from: startup
    to: text
    names: short_description | one_liner | about | blurb | 简介 | 一句话介绍
    nouns: description | elevator pitch | 简介 | 业务介绍
    ask: what does {} do | describe {} in one line | what's the idea behind {} | description of {} please | {}是干嘛的 | {}简介 | 一句话说说{} | {}做的什么生意
    check: is {} an AI play | {}是做硬件的吗
shortcuts:
  - path: raised/lead
    nouns: lead backer | 主要投资方
    ask: who are the main backers of {} | whose big checks keep {} going | {}背后的大金主是谁 | 哪些机构领投过{}
