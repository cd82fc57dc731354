types:
  agency:
    nouns: agency | department | 机构 | 部门
    examples: Bureau of Inland Waters | Office of Fair Measures | Rural Roads Authority | 临川市水务局 | 云岭县民政局
  official:
    nouns: official | civil servant | 官员 | 干部
    person: true
    examples: Judith Carraway | Emeka Lorne | Paul Vesely | 梁国栋 | 沈慧敏
  service:
    nouns: service | procedure | 办事事项 | 业务
    examples: Fishing Permit | Passport Renewal | Food Stall Licence | 居住证办理 | 营业执照变更
  document:
    nouns: document | paper | 材料 | 证件
    examples: Proof of Address | Form 12-B | Birth Certificate | 户口簿 | 租赁备案证明
relations:
  parent:
    from: agency
    to: agency
    names: parent_agency | reports_to | under | toptier_cd | 上级机关 | 主管部门
    inverseNames: sub_agencies | oversees | 下属单位
    nouns: parent agency | parent department | 上级机关 | 主管部门
    backNouns: sub-agency | 下属单位
    links: report to/reports to/reported to | 隶属于
    backLinks: oversee/oversees/oversaw | 主管
    ask: who does {} answer to | parent agency of {} | if I want to go over the head of {} where do I go | which ministry is above {} | {}归谁管 | {}的上级机关是哪个 | 对{}不服往上找哪 | {}是哪个系统下面的
    askBack: what comes under {} | {}底下有哪些单位
    check: is {} independent | {}有上级吗
  replaced:
    from: agency
    to: agency
    names: replaced | predecessor | formerly | legacy_org | 前身 | 改组自
    inverseNames: succeeded_by | 后继机构
    nouns: predecessor | forerunner | 前身
    backNouns: successor | 后继机构
    links: replace/replaces/replaced | 取代
    ask: what did {} replace | who did the job before {} existed | predecessor of {} | what was folded into {} | {}的前身是啥 | {}是由哪个单位改过来的 | 没有{}那会儿这事谁管 | {}取代了哪个部门
    askBack: what became of {} | {}撤了以后并到哪了
  head:
    from: agency
    to: official
    names: head | director | headed_by | agcy_chief | 负责人 | 主要领导
    inverseNames: heads | 主政单位
    nouns: head | director | 负责人 | 一把手
    links: is headed by | is run by
    backLinks: head/heads/headed | 领导 | 执掌
    ask: who runs {} | director of {} | who has the top job at {} | who's heading {} now | {}一把手是谁 | {}现在谁当家 | {}负责人叫什么 | {}的局长是哪位
    askBack: what is {} in charge of | {}在哪个单位当领导
  handled:
    from: service
    to: agency
    names: provided_by | handled_by | owning_dept | resp_org | 办理部门 | 受理机构
    inverseNames: services | provides | 可办事项
    nouns: provider | responsible agency | 办理部门 | 受理机构
    backNouns: service | 业务
    links: is handled by | 归口于
    backLinks: handle/handles/handled | 受理 | 办理
    ask: where do I go for {} | which agency handles {} | whose counter do I queue at for {} | who provides {} | {}去哪办 | {}哪个部门受理 | 弄{}得跑哪个单位 | {}该找谁
    askBack: what can I get done at {} | {}能办哪些事
  requires:
    from: service
    to: document
    names: requires | required_docs | evidence | req_attach | 所需材料 | 申请材料
    inverseNames: required_for | 适用事项
    nouns: required document | 所需材料 | 申请材料
    links: require/requires/required | 需要
    backLinks: is needed for | 用于
    ask: what do I bring for {} | documents required for {} | what will they ask to see for {} | what paperwork does {} require | 办{}要带啥 | {}需要哪些材料 | {}得提前准备什么 | 弄{}窗口要看哪些东西
    askBack: what would I need {} for | 办哪些事用得着{}
    check: do I need ID for {} | {}要身份证吗
  fee:
    from: service
    to: number
    names: fee | charge | fee_amt | std_tariff | 收费标准 | 工本费
    nouns: fee | charge | 费用 | 工本费
    links: cost/costs/cost | 收费
    ask: fee for {} | how much do they want for {} | how much cash should I take for {} | what's the charge for {} | {}收费多少 | 办{}花几个钱 | {}工本费几块 | {}得交多少
    check: is {} free | {}要钱不 | {}是免费的吗
  days:
    from: service
    to: number
    names: processing_days | turnaround | sla_wd | proc_time | 办理时限 | 承诺工作日
    nouns: processing time | turnaround | 办理时限 | 办理天数
    ask: how long does {} take | processing time for {} | how many days will I be waiting on {} | what's the turnaround on {} | {}几天能下来 | {}办理时限多久 | {}得等多长时间 | {}要几个工作日
    check: can {} be done the same day | {}当天能办好吗
  hotline:
    from: agency
    to: text
    names: phone | hotline | public_tel | contact_ph | 咨询电话 | 热线
    nouns: phone number | helpline | 咨询电话 | 热线
    ask: phone number for {} | how do I get a human on the line at {} | what do I dial for {} | helpline of {} | {}咨询电话多少 | 有事问{}打哪个号 | {}热线是啥 | 怎么打给{}
    check: can I phone {} | {}有热线吗
  established:
    from: agency
    to: date
    names: established | created_on | est_dt | 成立时间 | 设立日期
    nouns: founding date | date of establishment | 成立时间 | 设立日期
    links: is established in | 成立于
    ask: when was {} established | how far back does {} go | what year was {} set up | since when has there been {} | {}哪年成立的 | {}啥时候挂的牌 | {}是从什么时候有的 | {}设立日期
    check: is {} a recent creation | {}是新设的吗
  remit:
    from: agency
    to: text
    names: mission | mandate | description | func_stmt | 职责 | 主要职能
    nouns: mission | remit | 职责 | 职能
    ask: what is {} for | mission of {} | what does {} actually do all day | describe the remit of {} | {}是管啥的 | {}主要职责是什么 | {}平时都干些什么 | 介绍下{}的职能
    check: does {} deal with noise | {}管不管环保
shortcuts:
  - path: handled/hotline
    nouns: enquiry line | 业务咨询电话
    ask: what number do I call about {} | what do I dial with a question on {} | 问{}的事打什么电话 | 咨询{}拨哪个号
