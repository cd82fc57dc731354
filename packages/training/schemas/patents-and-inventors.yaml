types:
  patent:
    nouns: patent | invention | 专利 | 发明
    examples: Self-Sealing Valve Assembly | XP 4,118,902 | Foldable Solar Membrane | 一种低温快充电极 | 可折叠雨水收集装置
  inventor:
    nouns: inventor | engineer | 发明人 | 发明家
    person: true
    examples: Ottilie Brandt | Kwame Osterley | R. J. Panwar | 邵启明 | 温若岚
  company:
    nouns: company | firm | 公司 | 企业
    examples: Halden Dynamics | Quorra Labs Ltd | Ferrovane GmbH | 澄光科技 | 拓岳精密
relations:
  inventor:
    from: patent
    to: inventor
    names: invented_by | inventor | inv_name | inid_72 | 发明人 | 设计人
    inverseNames: invented | inventions | 发明成果
    nouns: inventor | originator | 发明人
    backNouns: invention | 发明
    links: is invented by | is devised by | 出自
    backLinks: invent/invents/invented | devise/devises/devised | 发明
    ask: who came up with {} | whose brainchild is {} | who dreamed up {} | who do we have to thank for {} | {}是谁琢磨出来的 | {}是谁的点子 | 谁捣鼓出了{} | {}最早是哪位想到的
    askBack: what has {} come up with | which ideas are credited to {} | {}都搞出过什么 | {}鼓捣出了哪些东西
  owner:
    from: patent
    to: company
    names: assignee | assigned_to | rights_holder | cur_asgn | 专利权人 | 权利人
    inverseNames: holds | portfolio | 持有专利
    nouns: assignee | owner | 专利权人 | 持有方
    backNouns: patent | 专利
    links: is assigned to | belong to/belongs to/belonged to | 归属于
    backLinks: hold/holds/held | 持有
    ask: who has the rights to {} | who could sue me for copying {} | whose permission do I need to use {} | who collects royalties on {} | {}现在攥在谁手里 | 想用{}得找哪家谈 | {}归谁 | {}的使用费交给谁
    askBack: what IP does {} have | show me the portfolio of {} | {}手上有哪些知识产权 | {}名下都有什么技术
  licensee:
    from: patent
    to: company
    names: licensed_to | licensee | lic_party | 被许可方 | 许可对象
    inverseNames: licenses_in | 获许可专利
    nouns: licensee | 被许可方
    links: is licensed to | 许可给
    ask: who pays to use {} | who has permission to build on {} | which firms signed a deal for {} | who owes royalties on {} | 哪些厂家花钱在用{} | 谁获准使用{} | {}都许给谁用了 | 谁在为{}交使用费
    askBack: what technology does {} pay to use | {}花钱用着别人的哪些技术
    check: is anyone paying to use {} | has {} been licensed out | {}有人买来用吗 | {}对外许可过没
  cites:
    from: patent
    to: patent
    names: cites | prior_art | bwd_cit | refs | 引用专利 | 对比文件
    inverseNames: cited_by | fwd_cit | 被引用
    nouns: cited patent | prior art reference | 对比文件 | 在先技术
    backNouns: citing patent | 施引专利
    links: cite/cites/cited | 引用
    ask: what earlier work does {} build on | what is in the references of {} | which older filings does {} mention | what does {} lean on | {}参考了哪些前人的东西 | {}是在什么基础上改的 | {}里提到了哪些老技术 | {}借鉴了啥
    askBack: what later work builds on {} | which filings point back to {} | 后来哪些申请提到了{} | {}启发了哪些发明
  employer:
    from: inventor
    to: company
    names: employer | works_at | affil | 任职单位 | 雇主
    inverseNames: employs | rd_staff | 研发人员
    nouns: employer | 雇主 | 工作单位
    backNouns: employee | 员工
    links: work for/works for/worked for | 就职于
    ask: who pays the salary of {} | where is the day job of {} | whose lab is {} in | which outfit is {} with | {}在哪儿上班 | {}给哪家干活 | {}是哪个单位的 | 谁给{}发工资
    askBack: who is on the payroll at {} | {}养着哪些搞研发的
  filed:
    from: patent
    to: date
    names: filing_date | filed_on | appl_dt | inid_22 | 申请日 | 递交日期
    nouns: filing date | application date | 申请日
    links: is filed on | 申请于
    ask: when did the paperwork for {} go in | when was {} applied for | what day did the office receive {} | when was {} first submitted | {}啥时候报上去的 | {}的材料是哪天交的 | {}哪年提的申请 | 局里什么时候收到{}的
    check: was {} submitted before 2010 | {}是去年才报的吗
  expires:
    from: patent
    to: date
    names: expiry_date | expires | term_end | exp_dt | 到期日 | 保护期截止
    nouns: expiry date | 到期日 | 失效日期
    links: expire on/expires on/expired on | 到期于
    ask: when does {} run out | when can anyone copy {} | until when is {} protected | when does {} go into the public domain | {}保护到哪年 | {}什么时候能随便用 | {}哪天失效 | 要等到啥时候才能仿{}
    check: is {} still in force | has {} lapsed | {}过期了没 | {}现在还受保护吗
  claims:
    from: patent
    to: number
    names: claim_count | n_claims | clms | 权利要求数 | 权项数
    nouns: claim count | number of claims | 权利要求数 | 权项数
    ask: how many claims are in {} | how many separate things does {} assert | how long is the claims list of {} | count the points {} seeks to protect | {}写了几条权利要求 | {}主张了多少项 | {}一共要保护几点 | {}的权要有几条
    check: does {} have over twenty claims | {}的权项超过十条了吗
  field:
    from: patent
    to: text
    names: ipc_class | cpc | tech_field | 技术领域 | 分类号
    nouns: technical field | classification | 技术领域 | 分类号
    links: is classified under | 归类于
    ask: what area of technology is {} in | what sort of tech is {} | which class did the examiner put {} in | IPC for {} | {}是哪个方向的技术 | {}算哪一行的 | {}被分到哪一类 | {}跟什么行当有关
    check: is {} about batteries | is {} a software thing | {}是通信方面的吗 | {}跟医疗沾边吗
  rd:
    from: company
    to: number
    names: rd_spend | xrd | research_budget | 研发投入 | 研发费用
    nouns: research budget | R&D spend | 研发投入 | 研发经费
    ask: how much does {} pour into research | what do the labs cost {} each year | how much money does {} put toward new ideas | yearly R&D bill at {} | {}一年砸多少钱搞研究 | {}在技术上舍得花多少 | {}做研发烧了多少钱 | {}给实验室拨多少款
    check: does {} spend big on research | {}舍得花钱搞技术吗
shortcuts:
  - path: ^inventor/inventor
    nouns: co-inventor | 共同发明人
    ask: who shares a patent with {} | who has {} invented things with | 谁和{}一起署名申请过 | {}搞发明的搭档是谁
