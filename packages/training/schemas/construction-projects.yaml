types:
  project:
    nouns: project | build | 工程 | 项目
    examples: Eastgate Flyover | Millrace Quarter Phase 2 | Harbour Tunnel | 滨江安置房二期 | 北环快速路改造
  firm:
    nouns: firm | company | 单位 | 公司
    examples: Brackwell Civil | Stannard & Roe | Keel Groundworks | 宏砺建设 | 城投置业
  package:
    nouns: work package | lot | 标段 | 分项工程
    examples: Piling Lot A | WP-14 Facade | basement waterproofing | 土建一标 | 机电安装标段
  manager:
    nouns: manager | site manager | 项目经理 | 经理
    person: true
    examples: Declan Furrow | Amara Lisle | 赵建勋 | 孟丽华
  permit:
    nouns: permit | licence | 许可证 | 批文
    examples: BP-2031-0447 | Night Works Consent 12 | 建施字第118号 | 占道许可07号
relations:
  client:
    from: project
    to: firm
    names: client | commissioned_by | employer_org | 建设单位 | 业主
    inverseNames: commissioned | 发包项目
    nouns: client | developer | 业主 | 甲方
    links: is commissioned by
    backLinks: commission/commissions/commissioned | 发包
    ask: who is {} being built for | who ordered {} | who gets the keys to {} | who signs the cheques on {} | {}是给谁盖的 | {}谁出钱 | {}建好了交给谁 | {}是哪家要建的
    askBack: what is {} having built | {}投钱建了哪些
  builder:
    from: project
    to: firm
    names: main_contractor | gc | built_by | 总包单位 | 施工方
    inverseNames: builds | 承建项目
    nouns: main contractor | builder | 总包 | 施工方
    links: is built by
    backLinks: build/builds/built | 承建
    ask: who is putting up {} | whose cranes are on {} | who landed the main contract for {} | GC on {} | {}是哪家在盖 | {}让谁中了标 | {}的乙方是谁 | {}工地上是哪家的队伍
    askBack: what jobs does {} have on | {}接了哪些工程
  parent:
    from: package
    to: project
    names: project_id | wbs_parent | part_of | 所属项目 | 所属工程
    inverseNames: packages | lots | 标段划分
    nouns: parent project | 所属项目
    backNouns: work package | 标段
    links: is part of | 属于
    ask: which job is {} a piece of | what scheme does {} come under | what is {} billed to | which site is {} on | {}是哪个工地的活 | {}算在哪个工程里 | {}是从哪个项目拆出来的 | {}挂在哪个盘子下
    askBack: how is {} split up | {}拆成了哪几块
  sub:
    from: package
    to: firm
    names: subcontractor | let_to | subbie | 分包单位 | 分包商
    inverseNames: subcontracts | 承接标段
    nouns: subcontractor | 分包商
    links: is let to | 分包给
    ask: who was {} farmed out to | whose crew is doing {} | which subbie has {} | who picked up {} | {}包给谁了 | {}是哪个班组在干 | {}的活谁接了 | {}甩给了哪家
    askBack: which bits were handed to {} | {}分到了哪些活
    check: has {} been let yet | {}包出去了吗
  after:
    from: package
    to: package
    names: predecessor | fs_link | follows | 紧前工作 | 前置工序
    inverseNames: successors | 紧后工作
    nouns: predecessor | 前置工序
    backNouns: successor | 后续工序
    links: come after/comes after/came after | 紧跟
    ask: what must be done before {} | what is {} waiting on | what clears the way for {} | what is just ahead of {} on the Gantt | 干{}之前得先干啥 | {}在等哪道工序 | 什么完了才轮到{} | {}上一步是什么
    askBack: what can start once {} is done | {}完了接着干啥
  manager:
    from: project
    to: manager
    names: site_manager | pm | managed_by | 项目经理 | 现场负责人
    inverseNames: manages | 在管项目
    nouns: site manager | 项目经理
    links: is managed by
    backLinks: oversee/oversees/oversaw | 负责
    ask: who runs things on {} | who do I report to at {} | who is the boss on site for {} | who calls the shots at {} | {}现场谁说了算 | 到了{}找谁对接 | {}是谁在坐镇 | {}工地的头儿是哪位
    askBack: which sites is {} running | {}盯着哪几个工地
  permit:
    from: project
    to: permit
    names: permits | authorised_by | consent_ref | 许可证 | 批文
    inverseNames: covers | 许可项目
    nouns: permit | consent | 许可证 | 批文
    links: is authorised by | 持有
    ask: what paperwork lets {} go ahead | what has the council issued for {} | what approvals does {} hold | on what authority is {} being built | {}办了哪些证 | {}凭什么手续开的工 | {}批下来的文件有啥 | {}拿到了哪些批复
    check: does {} have the go-ahead | {}有手续吗
  valid:
    from: permit
    to: date
    names: valid_until | exp | lapses_on | 有效期至 | 到期日
    nouns: expiry date | 到期日
    links: is valid until | 到期于
    ask: when does {} run out | how long is {} good for | by when must we renew {} | what is the last day we can use {} | {}能用到啥时候 | {}哪天作废 | {}最晚几号得续 | {}管到哪一天
    check: is {} still good | {}过期没
  budget:
    from: project
    to: number
    names: budget | capex | contract_sum | bac | 总投资 | 造价
    nouns: budget | cost | 造价 | 预算
    links: cost/costs/cost | 耗资
    ask: what is the price tag on {} | how much is being sunk into {} | how many millions is {} | what was set aside for {} | {}要花多少钱 | {}砸了几个亿 | {}盘子有多大 | 建{}得多少银子
    check: is {} over ten million | {}投资过亿吗
  handover:
    from: project
    to: date
    names: handover_date | pc_date | planned_finish | 竣工日期 | 交付时间
    nouns: handover date | completion date | 竣工日期
    links: is due on | 竣工于
    ask: when will {} be ready | when do the builders leave {} | when is the ribbon cut on {} | ETA for {} | {}啥时候完工 | {}哪天交钥匙 | {}还要修到几时 | {}什么时候能用上
    check: will {} be ready this year | {}年底前能交吗
  progress:
    from: package
    to: number
    names: pct_complete | progress | poc | 完成率 | 形象进度
    nouns: progress | percent complete | 进度 | 完成率
    ask: how far along is {} | how much of {} is done | where are we with {} | how close to finished is {} | {}干到哪儿了 | {}完成几成 | {}还差多少收尾 | {}做了百分之几
    check: is {} past halfway | has work begun on {} | {}过半了吗 | {}干完了没
shortcuts:
  - path: ^parent/sub
    nouns: subcontractor | 分包队伍
    ask: which subbies are working on {} | what trades firms are on site at {} | {}下面有哪些分包在干 | {}的活都分给了哪几家
