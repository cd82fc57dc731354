types:
  contract:
    nouns: contract | agreement | 合同 | 协议
    examples: Cleaning Services MSA | CT-2291 | Data Hosting Addendum B | 年度保洁协议 | 采购合同0418
  vendor:
    nouns: vendor | supplier | 供应商 | 乙方
    examples: Halden Facilities | Pinegate IT | Corvo Catering | 瑞柏物业 | 启川信息
  employee:
    nouns: employee | colleague | 员工 | 同事
    person: true
    examples: Nadia Ferrow | Tom Ikeda | Ruth Amadi | 许静宜 | 郝明川
relations:
  vendor:
    from: contract
    to: vendor
    names: vendor | counterparty | awarded_to | LIFNR | 乙方 | 签约供应商
    inverseNames: contracts | party_to | 在签合同
    nouns: vendor | counterparty | 供应商 | 相对方
    backNouns: contract | 合同
    links: is awarded to | is held with | 授予
    backLinks: win/wins/won | 承接
    ask: who's on the other side of {} | vendor for {} | which firm landed {} | who delivers under {} | {}是跟哪家签的 | {}乙方是谁 | {}的活包给谁了 | {}对应哪个供应商
    askBack: what paper do we have with {} | what deals has {} got with us | 我们跟{}签过啥 | {}手上有哪些合同
  signer:
    from: contract
    to: employee
    names: signed_by | signatory | executed_by | auth_sig | 签署人 | 签约代表
    inverseNames: signed | 已签合同
    nouns: signatory | signer | 签署人 | 签字人
    links: is signed by
    backLinks: sign/signs/signed | 签署
    ask: who signed {} | whose name is at the bottom of {} | who put pen to paper on {} | signatory for {} | {}谁签的字 | {}落款是哪位 | {}最后一页是谁的名字 | {}签署人查一下
    askBack: what has {} put their name to | {}在哪些协议上签过字
    check: has anyone signed {} | {}有人签字了吗
  owner:
    from: contract
    to: employee
    names: owner | managed_by | contract_mgr | resp_person | 经办人 | 负责人
    inverseNames: manages | owns | 经办合同
    nouns: owner | contract manager | 经办人 | 负责人
    links: is managed by | is looked after by | 归属于
    backLinks: manage/manages/managed | 经办 | 跟进
    ask: who owns {} internally | who do I bug about {} | whose desk is {} on | who manages {} day to day | {}谁在跟 | {}有问题找哪位 | {}经办人是谁 | {}现在归谁管
    askBack: what's on the plate of {} | {}手里管着哪些合同
  master:
    from: contract
    to: contract
    names: master_agreement | governed_by | parent_contract | msa_ref | 主合同 | 框架协议
    inverseNames: addenda | governs | 补充协议
    nouns: master agreement | parent contract | 主合同 | 框架协议
    backNouns: addendum | 补充协议
    links: is governed by | 从属于
    backLinks: govern/governs/governed | 统领
    ask: what does {} hang off | master agreement for {} | where are the base terms of {} set out | which umbrella deal covers {} | {}挂在哪个框架下 | {}的主合同是哪份 | {}是给哪份做补充的 | {}通用条款得看哪份
    askBack: what was tacked on to {} | {}后面补签了什么
    check: is {} a standalone deal | {}有主合同吗
  subcontracts:
    from: vendor
    to: vendor
    names: subcontracts_to | subcontractor | tier2 | sub_vndr | 分包商 | 转包给
    nouns: subcontractor | 分包商
    backNouns: prime contractor | 总包方
    links: subcontract to/subcontracts to/subcontracted to | 分包给
    ask: who does {} farm work out to | subcontractors of {} | who really does the job for {} | who has {} subcontracted to | {}把活转给谁了 | {}有哪些分包商 | 实际替{}干活的是哪家 | {}又外包给了谁
    askBack: who passes work down to {} | {}接的是谁的二手活
    check: does {} outsource anything | {}有没有转包
  start:
    from: contract
    to: date
    names: start_date | effective_from | eff_dt | BEGDA | 生效日期 | 开始日期
    nouns: start date | effective date | 生效日期 | 起始日
    links: start on/starts on/started on | 生效于
    ask: when does {} kick in | start date of {} | from what day are we bound by {} | when did {} start | {}哪天生效 | {}从几号算起 | {}啥时候开始执行 | {}起始日是多少
    check: has {} started yet | {}生效了吗
  end:
    from: contract
    to: date
    names: end_date | expires | valid_to | term_end_dt | 终止日期 | 到期日
    nouns: end date | expiry | 到期日 | 截止日期
    links: end on/ends on/ended on | 终止于
    ask: when is {} up | until when are we locked into {} | end date for {} | when does {} expire | {}签到什么时候 | {}哪天到期 | {}最晚几月得续 | {}管到哪一年
    check: has {} lapsed | does {} run past December | {}到期了没 | {}明年还有效吗
  value:
    from: contract
    to: number
    names: value | contract_value | TCV | committed_amt | 合同金额 | 标的额
    nouns: value | contract value | 合同金额 | 标的额
    links: is worth | 价值
    ask: what's {} worth | how much did we commit in {} | total value of {} | how big a deal is {} in dollars | {}签了多少钱 | {}标的额多大 | {}是多大的单子 | {}总共要花我们多少
    check: is {} a seven-figure deal | {}上百万了吗
  phone:
    from: vendor
    to: text
    names: phone | tel | contact_no | TELF1 | 联系电话 | 座机
    nouns: phone number | telephone | 电话 | 联系电话
    ask: how do I ring {} | phone for {} | what do I dial to get {} | got a number for {} | {}电话多少 | 找{}打哪个号 | 给我{}的号码 | 想跟{}通个话该拨多少
    check: is there a phone number on file for {} | {}留电话了没
  scope:
    from: contract
    to: text
    names: description | scope | sow_summary | descr_txt | 合同内容 | 摘要
    nouns: description | scope | 内容摘要 | 服务范围
    ask: what's {} about | give me the gist of {} | description of {} | what do we actually get under {} | {}讲的啥 | {}服务范围是什么 | 简单说说{}约定了些什么 | 看下{}的摘要
    check: does {} cover maintenance | {}包不包维修
shortcuts:
  - path: ^vendor/owner
    nouns: internal contact | 对接人
    ask: who here deals with {} | who on our side handles {} | 我们这边谁对接{} | 跟{}打交道的是哪位同事
