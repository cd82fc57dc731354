types:
  asset:
    nouns: device | asset | 设备 | 资产
    examples: Laptop LT-0442 | Colour Printer 3 | Standing Desk 18 | 投影仪02 | 笔记本ZC-117
  room:
    nouns: room | space | 房间 | 会议室
    examples: Birch Room | 4.12 | The Fishbowl | 望江厅 | 三楼洽谈室
  office:
    nouns: office | site | 办公区 | 办公点
    examples: Canal Street Office | North Campus | Annex B | 滨河办公区 | 软件园分部
  staff:
    nouns: employee | staff member | 员工 | 同事
    person: true
    examples: Priya Holt | Owen Marsk | Lena Duarte | 邵雨桐 | 段一鸣
relations:
  user:
    from: asset
    to: staff
    names: assigned_to | checked_out_to | custodian | cur_user | 领用人 | 使用人
    inverseNames: equipment | has_device | 名下资产
    nouns: user | holder | 使用人 | 领用人
    backNouns: device | 名下设备
    links: is assigned to | is checked out to | 分配给
    backLinks: use/uses/used | 领用
    ask: who's got {} | who is {} assigned to | who do I get {} back from | current user of {} | {}在谁手上 | {}被谁领走了 | {}使用人是哪位 | {}记在谁名下
    askBack: what kit does {} have | what must {} hand back on leaving | {}领了些啥 | {}离职要还哪些东西
    check: is anyone using {} | {}有人在用吗
  approver:
    from: asset
    to: staff
    names: approved_by | purchase_approver | po_appr | 审批人 | 采购批准人
    nouns: approver | 审批人
    links: is approved by
    backLinks: approve/approves/approved | 批准
    ask: who approved {} | who said yes to buying {} | who okayed the spend on {} | approver for {} | {}是谁批的 | 买{}谁点的头 | {}审批人是谁 | 当初哪位领导同意添置{}的
    askBack: what purchases did {} wave through | {}批过哪些东西
  room:
    from: asset
    to: room
    names: located_in | room | install_loc | rm_no | 存放地点 | 所在房间
    inverseNames: equipped_with | fixtures | 配备
    nouns: room | location | 所在房间 | 存放地点
    backNouns: piece of equipment | 设备
    links: is installed in | is kept in | 放在
    backLinks: is equipped with | 配有
    ask: where's {} | which room is {} in | which door do I knock on to find {} | where has {} been set up | {}摆哪屋了 | {}在哪个房间 | 要用{}去哪找 | {}装在什么地方
    askBack: what's {} kitted out with | {}里有啥设备
  office:
    from: room
    to: office
    names: office | in_office | bldg | site_code | 所属办公区 | 楼宇
    inverseNames: rooms | 房间列表
    nouns: office | building | 办公区 | 办公楼
    backNouns: room | 房间
    links: is part of | 位于
    ask: which office is {} in | what building do I head to for {} | which of our sites has {} | office for {} | {}在哪栋楼 | {}是哪个办公区的 | 去{}开会该跑哪个园区 | {}属于哪个办公点
    askBack: what can I book at {} | {}有哪些屋子
  base:
    from: staff
    to: office
    names: based_at | work_location | home_office | wrk_loc | 办公地点 | 常驻地
    inverseNames: occupants | 常驻员工
    nouns: workplace | base | 办公地点
    backNouns: occupant | 常驻员工
    links: is based at | work from/works from/worked from | 常驻
    ask: where is {} based | which office does {} go into | where would I bump into {} | where does {} commute to | {}在哪上班 | {}办公地点是哪 | 当面找{}得去哪边 | {}平时在哪打卡
    askBack: who works out of {} | 哪些人在{}坐班
  serial:
    from: asset
    to: text
    names: serial_number | sn | service_tag | SERNR | 序列号 | 机身编号
    nouns: serial number | service tag | 序列号 | 机身编号
    ask: serial for {} | what's on the sticker under {} | support wants the code for {} so what is it | give me the serial number of {} | {}序列号多少 | {}背面那串码是啥 | 报修{}要填的编号是什么 | {}的SN发我
    check: did we record a serial for {} | {}登记序列号了吗
  warranty:
    from: asset
    to: date
    names: warranty_end | warranty_expires | wty_exp | covered_until | 保修截止 | 过保日期
    nouns: warranty end date | 保修截止日 | 过保日期
    links: is covered until | 保修至
    ask: when does the warranty on {} end | how long is {} covered | until when are repairs to {} free | warranty expiry for {} | {}保修到哪天 | {}啥时候过保 | {}免费修能修到几月 | {}厂家管到什么时候
    check: is {} still under warranty | {}还在保吗 | {}过保了没
  condition:
    from: asset
    to: text
    names: status | condition | asset_state | cond_cd | 状态 | 使用状况
    nouns: condition | status | 状态 | 状况
    ask: what shape is {} in | status of {} | how is {} holding up | what condition is {} in | {}状态怎样 | {}现在是好是坏 | {}成色如何 | {}目前啥状况
    check: is {} broken | does {} still work | {}坏了吗 | {}还能用不
  seats:
    from: room
    to: number
    names: seats | capacity | max_occ | pax | 座位数 | 容纳人数
    nouns: seat count | capacity | 座位数 | 容纳人数
    links: seat/seats/seated | 容纳
    ask: how many seats in {} | how many of us can squeeze into {} | how many chairs has {} got | capacity of {} | {}能坐几个人 | {}座位数 | {}有多少把椅子 | {}最多开多少人的会
    check: will twelve people fit in {} | {}坐得下十个人吗
  extension:
    from: staff
    to: text
    names: extension | desk_phone | ext | telephoneNumber | 分机号 | 办公电话
    nouns: extension | desk phone | 分机号 | 办公电话
    ask: extension for {} | how do I call {} | what do I dial for {} | what's the desk phone of {} | {}分机多少 | 打内线找{}拨几 | {}办公电话是啥 | 怎么打给{}
    check: does {} have a desk phone | {}有座机吗
shortcuts:
  - path: base/^base
    nouns: office mate | 同办公区同事
    ask: who shares a building with {} | who works at the same site as {} | 谁跟{}在一处上班 | 和{}同一个办公区的有谁
