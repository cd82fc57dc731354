types:
  part:
    nouns: part | component | 零件 | 部件
    examples: M8 Hex Bolt | Rotor Shaft 22 | BRG-6204 | 液压阀芯 | 前端盖
  supplier:
    nouns: supplier | vendor | 供应商 | 供货商
    examples: Halden Metalworks | Kestrel Fasteners Ltd | 恒力精工 | 东岳五金
  material:
    nouns: material | substance | 材料 | 材质
    examples: stainless steel | nylon | brass | 铝合金 | 碳纤维
  country:
    nouns: country | nation | 国家 | 国度
    examples: Germany | Vietnam | Mexico | 日本 | 波兰
relations:
  supplier:
    from: part
    to: supplier
    names: supplied_by | supplier | vendor_id | source | primaryvendor | 供应商 | 供货方
    inverseNames: supplies | catalog | 供应
    nouns: supplier | main vendor | 供应商 | 供货方
    backNouns: product | 供货零件
    links: is supplied by | is sourced from | 采购自
    backLinks: supply/supplies/supplied | provide/provides/provided | 供应 | 提供
    ask: where do we get {} from | who do I call to reorder {} | who sells us {} | {}是从哪家进的 | {}找谁订货 | {}跟哪家买的呀
    askBack: what do we buy off {} | what comes in from {} | 我们从{}进什么货 | {}给咱供哪些东西
  backup:
    from: part
    to: supplier
    names: alt_supplier | second_source | backup_vendor | has_fallback | vendor2 | 备选供应商 | 二供
    nouns: backup supplier | second source | 备选供应商 | 第二货源
    links: is second-sourced from
    backLinks: back up/backs up/backed up | 备供
    ask: who do we fall back on for {} | who is plan B for {} | if {} runs short who steps in | {}断供了找谁顶 | {}还有哪家能救急 | {}的备胎是哪家
    askBack: what is {} on standby for | where is {} our plan B | {}给哪些件当替补 | 哪些料能找{}救急
  assembly:
    from: part
    to: part
    names: part_of | parent_assembly | used_in | bom_parent | assy | 所属总成 | 父件
    inverseNames: components | has_part | 子件
    nouns: parent assembly | assembly | 总成 | 父件
    backNouns: subcomponent | component | 子件 | 组件
    links: is part of | go into/goes into/went into | 装在 | 用于
    backLinks: contain/contains/contained | 包含
    ask: where does {} fit | what do we build with {} | what is {} mounted on | {}是装哪儿的 | {}用来组装什么 | {}是什么上面的件
    askBack: what is inside {} | break {} down into pieces | {}拆开有哪些东西 | 装一个{}要用啥
  material:
    from: part
    to: material
    names: material | made_of | matl | raw_material | composition | 材质 | 原材料
    nouns: material | raw material | 材质 | 原料
    links: is made of | is machined from | 采用
    ask: what stuff is {} cut from | what do they make {} out of | {} is metal or what | {}是啥做的 | {}用的什么料 | {}拿什么加工出来的
    askBack: what do we make out of {} | where does {} get used | 哪些件是{}做的 | {}都用在啥上了
    check: is {} metal | is {} plastic | {}是铁的吗 | {}是不是塑料的
  country:
    from: supplier
    to: country
    names: country | based_in | nation_key | ctry | origin | 国家 | 所在国
    nouns: country | home country | 所在国 | 国别
    links: is based in | operate from/operates from/operated from | 位于 | 来自
    ask: where in the world is {} | where does {} ship from | what flag does {} trade under | {}是哪国的 | {}厂子开在哪 | {}从哪儿发货过来
    askBack: who do we buy from in {} | list our sources in {} | {}那边有哪些厂 | 咱们在{}跟谁合作
    check: is {} overseas | {}是国外的吗 | {}是不是国内厂家
  cost:
    from: part
    to: number
    names: unit_cost | cost | supplycost | price_ea | cost_cny | 单价 | 采购价
    nouns: unit cost | purchase price | 单价 | 进价
    links: cost/costs/cost | 售价为
    ask: how much is {} apiece | what do we pay for {} | quote me {} | {}一个多少钱 | {}进货要几块 | 给{}报个价
    check: is {} cheap | {}贵吗 | {}一个超过十块不
  lead:
    from: part
    to: number
    names: lead_time | lead_days | lt_wks | turnaround | ships_in | 交期 | 供货周期
    nouns: lead time | turnaround | 交期 | 供货周期
    ask: how long is the wait for {} | how soon can we get {} | how many days until {} shows up | {}多久能到货 | 订{}要等几天 | {}最快多长时间交
    check: is {} slow to get | can we have {} within a week | {}来得快吗 | {}一周内到得了吗
  moq:
    from: part
    to: number
    names: moq | min_order_qty | minqty | lot_size | min_batch | 起订量 | 最小批量
    nouns: minimum order | lot size | 起订量 | 最小批量
    ask: how few of {} can we order | how many of {} must we take at once | what is the smallest batch of {} | {}多少个起卖 | {}一次最少拿几个 | {}得订多少才给做
    check: can I buy just one of {} | {}能单买吗 | {}少量能订不
  expiry:
    from: supplier
    to: date
    names: contract_end | expires_on | valid_until | exp_dt | agreement_expiry | 合同到期日 | 有效期至
    nouns: contract end date | expiry date | 合同到期日 | 截止日期
    links: is contracted until | 签约至
    ask: when does our deal with {} run out | until when are we tied to {} | when must we renew with {} | 跟{}签到啥时候 | {}哪天该续约 | 和{}的合作到哪年为止
    check: is {} still under contract | {}的合同过期了吗 | {}该续签了没
shortcuts:
  - path: supplier/country
    nouns: country of origin | 原产国
    ask: where is {} imported from | {}是哪国进口的 | {}是哪国货
  - path: supplier/^supplier
    ask: what else comes from the firm that sells us {} | 供{}的那家还供啥
