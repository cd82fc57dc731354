types:
  case:
    nouns: case | lawsuit | 案件 | 案子
    examples: Harlow v. Denton | State v. Marsh | In re Calloway | 宏达公司合同纠纷案 | 李某诉王某案
  person:
    nouns: person | individual | 人 | 人士
    person: true
    examples: Judith Amory | Carl Denton | Rafael Ortiz | 孙正义 | 吴敏
  court:
    nouns: court | tribunal | 法院 | 法庭
    examples: Ninth Circuit | Eastbrook County Court | 海淀区法院 | 省高级法院
  law:
    nouns: law | statute | act | 法律 | 法规
    examples: Clean Water Act | Tenancy Act 1998 | 民法典 | 劳动合同法
relations:
  judge:
    from: case
    to: person
    names: judge | presided_by | heard_by | presiding | 审判长 | 主审法官
    inverseNames: presided_over | 主审案件
    nouns: judge | presiding judge | 法官 | 审判长
    links: is heard by
    backLinks: preside over/presides over/presided over | 主审 | 审理
    ask: who was on the bench for {} | who ruled on {} | who held the gavel in {} | {}是谁判的 | {}谁来审 | {}是哪位敲的槌
    askBack: what has {} ruled on | what came before {} on the bench | {}判过哪些案子 | {}审过啥
  plaintiff:
    from: case
    to: person
    names: plaintiff | brought_by | claimant | pltf | 原告 | 起诉人
    nouns: plaintiff | claimant | 原告 | 起诉方
    links: is brought by
    backLinks: bring/brings/brought | 提起
    ask: who sued in {} | who started {} | who is seeking damages in {} | {}是谁告的 | {}里谁起的诉 | {}是谁要打的官司
    askBack: what has {} sued over | which suits did {} start | {}告过哪些状 | 哪些官司是{}发起的
  defendant:
    from: case
    to: person
    names: defendant | against | respondent | deft | 被告 | 被诉人
    nouns: defendant | respondent | 被告 | 被告人
    links: is brought against | 起诉
    backLinks: is sued in
    ask: who got sued in {} | who was in the dock in {} | who stands accused in {} | {}告的是谁 | {}里谁吃了官司 | {}是冲谁来的
    askBack: what was {} taken to court for | which suits target {} | {}吃过哪些官司 | {}在哪些案子里被告了
  court:
    from: case
    to: court
    names: court | venue | tried_in | forum | 审理法院 | 受理法院
    inverseNames: docket | cases | 受理案件
    nouns: court | venue | 审理法院 | 受理法院
    links: is tried in
    backLinks: handle/handles/handled | 受理
    ask: where was {} argued | where did {} go to trial | which courthouse got {} | {}在哪儿开的庭 | {}是在哪打的 | {}归哪家法院
    askBack: what is on the docket at {} | what went to trial at {} | {}接了哪些案子 | 在{}打的官司有啥
  applies:
    from: case
    to: law
    names: applies | legal_basis | statutes | under_law | 适用法律 | 法律依据
    inverseNames: applied_in | 适用案例
    nouns: legal basis | governing law | 法律依据 | 适用法律
    links: rely on/relies on/relied on | 依据 | 适用
    backLinks: is applied in
    ask: on what grounds was {} decided | what legislation did {} turn on | which act is at stake in {} | {}是按哪条法判的 | {}凭什么法 | {}涉及啥法规
    askBack: where has {} been tested in court | what rulings rest on {} | 哪些案子是照{}判的 | {}有啥判例
  cites:
    from: case
    to: case
    names: cites | precedents | refers_to | cited_cases | 援引案例 | 引用
    inverseNames: cited_by | 被引案例
    nouns: precedent | cited case | 援引案例 | 先例
    backNouns: citing case | 后续引用案例
    links: cite/cites/cited | 援引
    backLinks: is cited by
    ask: what earlier rulings does {} lean on | what does {} build on | which older decisions come up in {} | {}参考了哪些旧案 | {}照着哪个判例来的 | {}提到了啥先前判决
    askBack: what later rulings lean on {} | which decisions followed {} | 后来哪些案子参考了{} | {}被哪些判决提到过
  filed:
    from: case
    to: date
    names: filed | date_filed | filing_dt | lodged_on | 立案日期 | 起诉时间
    nouns: filing date | date of filing | 立案日期 | 起诉时间
    links: is filed on | 立案于
    ask: when did {} begin | when was {} first lodged | when did the papers for {} go in | {}哪天立的案 | {}啥时候告上去的 | {}的诉状几号递的
    check: was {} lodged this year | {}立案了吗 | {}是今年告的不
  decided:
    from: case
    to: date
    names: decided | judgment_date | dateterminated | ruling_dt | 判决日期 | 结案时间
    nouns: judgment date | decision date | 判决日期 | 结案时间
    links: is decided on | 宣判于
    ask: when did the verdict in {} come down | when was {} over | when did the court rule on {} | {}哪天判的 | {}啥时候结的 | {}几号出的结果
    check: is {} still pending | has {} been ruled on | {}判了没 | {}结案了吗
  outcome:
    from: case
    to: text
    names: outcome | verdict | disposition | result | 判决结果 | 裁判结论
    nouns: outcome | verdict | 判决结果 | 结论
    links: end in/ends in/ended in
    ask: how did {} turn out | which way did {} go | what came of {} | {}最后怎么判的 | {}结果咋样 | {}是输是赢
    check: was {} thrown out | {}胜诉了吗 | {}是不是被驳回了
  effective:
    from: law
    to: date
    names: effective_date | in_force_from | commenced | eff_dt | 施行日期 | 生效时间
    nouns: effective date | commencement date | 施行日期 | 生效时间
    links: take effect on/takes effect on/took effect on | 生效于
    ask: when did {} kick in | since when does {} apply | how long has {} been binding | {}从哪天开始算数 | {}啥时候实施的 | {}执行多久了
    check: is {} in force yet | {}生效了吗 | {}开始执行没有
shortcuts:
  - path: judge/^judge
    nouns: case before the same judge | 同一法官的案件
    ask: what else did the judge in {} hear | 审{}的法官还审过啥
  - path: ^plaintiff/defendant
    nouns: opposing party | 起诉对象
    ask: who has {} sued | who did {} take to court | {}告过谁
