types:
  ticket:
    nouns: ticket | issue | 工单 | 问题单
    examples: SUP-1042 | Login page times out | BUG-77 | 无法导出报表 | 工单5531
  user:
    nouns: person | user | 人 | 用户
    person: true
    examples: Greta Holm | Omar Siddiqui | Beth Carver | 冯凯 | 宋雅琴
  project:
    nouns: project | initiative | 项目 | 工程
    examples: Atlas Migration | Mobile Checkout | Phoenix | 天枢平台 | 客服系统改造
relations:
  reporter:
    from: ticket
    to: user
    names: reported_by | reporter | opened_by | requester | submitter | 报告人 | 提单人
    inverseNames: reported | 提交的工单
    nouns: reporter | requester | 报告人 | 提单人
    links: is reported by | is raised by
    backLinks: report/reports/reported | file/files/filed | 提交 | 上报
    ask: who complained in {} | who ran into {} | who brought up {} | {}是谁提的 | {}是哪位反映的 | 谁最先发现{}的
    askBack: what has {} complained about | what did {} run into | {}都反映过啥 | {}提过哪些单
  assignee:
    from: ticket
    to: user
    names: assigned_to | assignee | handler | agent_id | workedby | 处理人 | 经办人
    inverseNames: assigned | handles | 待办工单
    nouns: assignee | handler | 处理人 | 经办人
    backNouns: assignment | 待办
    links: is assigned to | 分配给
    backLinks: handle/handles/handled | work on/works on/worked on | 处理 | 跟进
    ask: who is on {} | whose plate is {} on | who do I chase about {} | {}谁在弄 | {}派给哪位了 | 催{}该找谁
    askBack: what is on the plate of {} | show the queue for {} | {}手头有啥活 | {}还压着哪些单
  project:
    from: ticket
    to: project
    names: project | in_project | proj_key | filed_under | board | 所属项目 | 项目
    inverseNames: issues | backlog | 工单列表
    nouns: project | board | 项目 | 所属项目
    backNouns: ticket | issue | 工单
    links: belong to/belongs to/belonged to | is filed under | 属于
    backLinks: include/includes/included | 包含
    ask: which board is {} on | what effort is {} part of | where was {} filed | {}挂在哪儿 | {}算哪个项目的事 | {}是哪块的问题
    askBack: what is in the backlog of {} | what needs fixing in {} | {}还有啥问题 | {}下面挂了哪些单
  blocker:
    from: ticket
    to: ticket
    names: blocked_by | waits_on | blocker | prereq | dependson | 阻塞项 | 前置工单
    inverseNames: blocks | 阻塞
    nouns: blocker | prerequisite | 阻塞项 | 前置工单
    links: is blocked by | wait on/waits on/waited on | 受阻于 | 等待
    backLinks: block/blocks/blocked | 阻塞 | 卡住
    ask: what is holding up {} | what has to be done before {} | why is {} stuck | {}卡在哪儿了 | {}在等啥 | 做{}之前得先解决什么
    askBack: what is stuck behind {} | what does finishing {} free up | {}挡着哪些单 | {}不解决啥动不了
  lead:
    from: project
    to: user
    names: lead | led_by | project_mgr | pm | owner | 项目经理 | 负责人
    inverseNames: leads | 负责项目
    nouns: lead | project manager | 项目经理 | 负责人
    links: is led by
    backLinks: lead/leads/led | 主持 | 带领
    ask: who is driving {} | who is in charge of {} | who has the last word on {} | {}谁牵头 | {}是谁在带 | {}谁拍板
    askBack: what is {} driving | what is {} in charge of | {}在带什么项目 | 哪些事是{}牵头的
  priority:
    from: ticket
    to: text
    names: priority | severity | prio | urgency | sev_level | 优先级 | 紧急程度
    nouns: priority | severity | 优先级 | 严重程度
    links: is prioritized as | 定级为
    ask: how urgent is {} | how bad is {} | how much does {} matter | {}有多急 | {}是P几 | {}要紧到什么程度
    check: is {} urgent | can {} wait | {}急不急 | {}严重吗 | {}能缓缓不
  kind:
    from: ticket
    to: text
    names: issue_type | category | kind | tkt_class | issuetype | 类型 | 工单类别
    nouns: type | category | 类型 | 类别
    links: is classed as | 归类为
    ask: is {} a bug or a request | what sort of problem is {} | how was {} triaged | {}是缺陷还是需求 | {}算哪种问题 | {}是什么性质的
    check: is {} a bug | {}是新需求吗 | {}算故障不
  label:
    from: ticket
    to: text
    names: labels | tags | tagged_with | keywords | topic | 标签 | 关键词
    nouns: label | tag | 标签 | 关键词
    links: is labelled | is tagged with | 被标为
    ask: what has been stuck on {} | what topics does {} touch | how is {} flagged | {}打了什么标 | {}跟哪些话题有关 | {}上贴了啥
    check: is {} flagged as security | {}标了回归吗 | {}有没有打标
  opened:
    from: ticket
    to: date
    names: created_at | opened_on | reported_dt | logged | createdate | 创建时间 | 提单日期
    nouns: creation date | opening date | 创建时间 | 提单日期
    links: is opened on | is logged in | 创建于
    ask: when did {} come in | how old is {} | when did we first hear of {} | {}啥时候提的 | {}是哪天报上来的 | {}挂了多久了
    check: did {} come in today | {}是刚提的吗 | {}是不是去年的老单
  resolved:
    from: ticket
    to: date
    names: resolved_at | closed_on | fixed_dt | done_date | resolutiondate | 解决时间 | 关闭日期
    nouns: resolution date | closing date | 解决时间 | 关闭日期
    links: is resolved on | is closed in | 解决于
    ask: when did {} get sorted | when were we done with {} | what day was {} put to bed | {}哪天修好的 | {}啥时候搞定的 | {}几号结的单
    check: has {} been fixed | is {} still open | {}搞定了没 | {}修好了吗
  hours:
    from: ticket
    to: number
    names: time_spent | hours_logged | effort_h | worklog | mins_worked | 工时 | 耗时
    nouns: time spent | effort | 工时 | 耗时
    links: take/takes/took | 花费
    ask: how long did {} take | how much work went into {} | how many hours did we sink into {} | {}弄了多久 | {}花了几个钟头 | {}费了多少工夫
    check: was {} a quick fix | {}费事吗 | {}一天内弄完的吗
shortcuts:
  - path: ^project/assignee
    nouns: contributor | 参与人
    ask: who is doing the work on {} | 都有谁在给{}干活
  - path: ^reporter/assignee
    ask: who is helping {} | who picked up the complaints from {} | 谁在帮{}解决问题 | {}提的单都派给谁了
