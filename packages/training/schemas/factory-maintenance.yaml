types:
  machine:
    nouns: machine | piece of equipment | 设备 | 机器
    examples: Press 12 | CNC-450 | Boiler B | 三号注塑机 | 空压机A2
  order:
    nouns: work order | maintenance job | 工单 | 维修单
    examples: WO-10482 | Spindle Overhaul | 主轴检修单 | 维修单0317
  worker:
    nouns: worker | employee | 员工 | 师傅
    person: true
    examples: Dale Hutchins | Marta Novak | 马建军 | 郭永红
  vendor:
    nouns: manufacturer | vendor | 厂家 | 制造商
    examples: Brandt Machinery | Okuda Tools | 恒力机械 | 东方重工
relations:
  parent:
    from: machine
    to: machine
    names: part_of | parent_asset | installed_in | superior_eq | 上级设备 | 所属机组
    inverseNames: components | subassets | 子设备
    nouns: parent asset | parent machine | 上级设备 | 所属机组
    backNouns: component | subassembly | 子设备
    links: is part of | 装在
    backLinks: comprise/comprises/comprised | 包含
    ask: what is {} fitted to | which bigger unit has {} inside | what is {} mounted on | {}装在哪台上 | {}是哪套机组里的 | {}挂在啥设备下面
    askBack: what is inside {} | break {} into its units | {}由哪几部分组成 | {}下面挂了哪些设备
  maker:
    from: machine
    to: vendor
    names: manufacturer | made_by | oem | mfg | make | 制造商 | 生产厂家
    inverseNames: makes | supplied | 所产设备
    nouns: manufacturer | maker | 制造商 | 厂家
    links: is made by | 产自
    backLinks: manufacture/manufactures/manufactured | 制造
    ask: what brand is {} | whose nameplate is on {} | who do we call for original spares for {} | {}是啥牌子的 | {}哪家造的 | {}的原厂是谁
    askBack: what kit do we have from {} | which of our units came from {} | 厂里哪些是{}的货 | {}给咱们供了啥机器
  operator:
    from: machine
    to: worker
    names: operator | operated_by | run_by | opr | 操作员 | 机长
    inverseNames: operates | 操作设备
    nouns: operator | machinist | 操作员 | 操作工
    links: is operated by
    backLinks: operate/operates/operated | 操作
    ask: who is on {} | who works the controls of {} | who mans {} | {}是谁在开 | 谁看着{} | {}归哪位师傅用
    askBack: what does {} work on the shop floor | which station is {} manning | {}开哪台 | {}平时守着啥机器
  asset:
    from: order
    to: machine
    names: asset | equipment | for_machine | eq_id | 维修设备 | 对象设备
    inverseNames: work_orders | service_history | 维修记录
    nouns: asset | affected machine | 维修设备 | 维修对象
    backNouns: work order | repair record | 工单 | 维修记录
    links: is raised for | concern/concerns/concerned | 针对
    ask: what broke in {} | what needs fixing under {} | which unit is {} about | {}修的是哪台 | {}是给啥机器开的 | {}里哪台坏了
    askBack: what repairs has {} had | pull up the service history of {} | {}都修过啥 | {}报过哪些修
  tech:
    from: order
    to: worker
    names: technician | assigned_to | assignee | tech | 维修人 | 执行人
    inverseNames: assignments | 负责工单
    nouns: technician | assignee | 维修人 | 执行人
    links: is assigned to | 派给
    backLinks: carry out/carries out/carried out | 处理
    ask: who is doing the fix on {} | who picked up {} | who got sent out for {} | {}谁去修 | {}派到谁头上了 | {}是哪位接的
    askBack: what is on the plate of {} | what is {} fixing | {}手上有啥活 | {}接了哪些单
  reporter:
    from: order
    to: worker
    names: reported_by | requester | raised_by | originator | 报修人 | 提单人
    nouns: requester | reporter | 报修人 | 提单人
    links: is reported by
    backLinks: raise/raises/raised | report/reports/reported | 上报 | 提交
    ask: who called in {} | who spotted the fault in {} | who asked for {} | {}是谁报的 | {}的毛病谁发现的 | 谁提的{}
    askBack: what faults has {} flagged | which tickets did {} open | {}报过哪些故障 | 哪些单是{}开的
  last:
    from: machine
    to: date
    names: last_service | last_pm_date | serviced_on | lastmaint | 上次保养日期 | 最近维保
    nouns: last service date | last maintenance date | 上次保养日期 | 最近维保时间
    links: is last serviced on | 保养于
    ask: when did {} last get looked at | how long since {} had a checkup | when was {} last oiled | {}上回啥时候保养的 | {}多久没保养了 | {}最近一次检修是哪天
    check: has {} been serviced lately | {}最近保养过吗 | {}这个月检修了没
  next:
    from: machine
    to: date
    names: next_service | pm_due | due_date | nextmaint | 下次保养日期 | 保养到期日
    nouns: next service date | due date | 下次保养日期 | 保养到期日
    links: is due on | 到期于
    ask: when is {} up for a checkup | how long until {} needs servicing | when must we take {} down again | {}下回啥时候保养 | {}还有多久该检修 | {}几号该做维护
    check: is {} overdue | {}该保养了吗 | {}超期没有
  status:
    from: machine
    to: text
    names: status | state | op_status | run_state | 运行状态 | 状态
    nouns: status | operating state | 运行状态 | 状态
    ask: how is {} doing | what shape is {} in | what is going on with {} | {}现在啥情况 | {}转得怎么样 | {}是开着还是停着
    check: is {} running | is {} down | {}还能用吗 | {}坏没坏
  downtime:
    from: order
    to: number
    names: downtime | downtime_hrs | outage_min | losttime | 停机时长 | 停机时间
    nouns: downtime | outage duration | 停机时长 | 停产时间
    ask: how long were we stopped for {} | how many hours did {} lose us | how long did {} hold up the line | {}停了多久 | {}耽误了几个钟头 | 因为{}歇了多长时间
    check: did {} stop production | {}耽误生产了吗 | {}停得久不久
  cost:
    from: order
    to: number
    names: cost | repair_cost | total_usd | actcost | 维修费用 | 费用
    nouns: cost | repair bill | 维修费用 | 花费
    links: cost/costs/cost | 花费
    ask: how much did {} come to | what did we spend on {} | what was the damage for {} | {}花了多少钱 | {}修下来要多少 | 为{}掏了多少
    check: was {} expensive | {}花得多吗 | {}贵不贵
shortcuts:
  - path: maker/^maker
    nouns: machine by the same maker | 同厂设备
    ask: what else do we have from the makers of {} | 跟{}一个牌子的还有哪些
  - path: ^asset/tech
    nouns: repairer | mechanic | 维修师傅
    ask: who has fixed {} | 谁修过{}
