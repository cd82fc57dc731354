types:
  employee:
    nouns: employee | staff member | person | 员工 | 同事
    person: true
    examples: Priya Raman | Joel Lindqvist | Ana Duarte | 陈思远 | 赵敏华
  department:
    nouns: department | team | 部门 | 团队
    examples: Payroll | Field Sales | Research and Development | 市场部 | 法务部
  office:
    nouns: office | site | 办公室 | 办公点
    examples: Riverside Campus | Dublin Hub | Tower B | 望京办公区 | 深圳分部
relations:
  manager:
    from: employee
    to: employee
    names: reports_to | manager | mgr_id | supervisor | linemanager | 直属上级 | 汇报对象
    inverseNames: manages | direct_reports | 下属
    nouns: manager | boss | supervisor | 上司 | 领导
    backNouns: direct report | subordinate | 下属 | 手下
    links: report to/reports to/reported to | is managed by | 汇报给
    backLinks: manage/manages/managed | supervise/supervises/supervised | 管理 | 领导
    ask: who does {} answer to | who signs off on leave for {} | who is directly above {} | {}归谁管 | {}的顶头老大是哪位 | {}请假找谁批
    askBack: who works under {} | who takes orders from {} | {}手底下都有谁 | {}管着哪些人
  mentor:
    from: employee
    to: employee
    names: mentor | mentored_by | has_coach | buddy | onboardingbuddy | 导师 | 带教人
    inverseNames: mentors | mentees | 徒弟
    nouns: mentor | coach | 导师 | 师傅
    backNouns: mentee | 徒弟
    links: is mentored by | 师从
    backLinks: mentor/mentors/mentored | coach/coaches/coached | 指导 | 带教
    ask: who showed {} the ropes | who does {} go to for career advice | who took {} under their wing | {}是谁带出来的 | {}刚来时跟谁学 | 谁手把手教{}
    askBack: who is learning from {} | who has {} trained up | {}带过哪些新人 | 谁在跟着{}学
  department:
    from: employee
    to: department
    names: works_in | department | dept_no | member_of | orgunit | 部门 | 所属部门
    inverseNames: staff | has_member | 成员
    nouns: department | team | 部门 | 团队
    backNouns: member | employee | 成员 | 员工
    links: work in/works in/worked in | belong to/belongs to/belonged to | 任职于 | 属于
    backLinks: employ/employs/employed | 雇用
    ask: what part of the company is {} in | where does {} fit in the org | which group is {} with | {}是哪个组的 | {}在哪个口干活 | {}编制在哪儿
    askBack: who makes up {} | give me the roster for {} | {}都有哪些人 | 把{}的花名册拉一下
    check: is {} in sales | {}是财务那边的吗 | {}是不是研发口的
  head:
    from: department
    to: employee
    names: head | headed_by | dept_lead | director | in_charge | 负责人 | 部门主管
    inverseNames: heads | leads | 主管部门
    nouns: head | director | 负责人 | 主管
    links: is headed by | is run by
    backLinks: head/heads/headed | run/runs/ran | 负责 | 掌管
    ask: who calls the shots in {} | who is at the top of {} | who is in charge over at {} | {}谁说了算 | {}的一把手是哪个 | {}是谁在当家
    askBack: what is {} in charge of | which unit has {} at the helm | {}是哪儿的一把手 | {}分管哪一块
  office:
    from: department
    to: office
    names: located_in | office | site | based_at | loc_id | 办公地点 | 所在办公区
    nouns: office | location | 办公地点 | 驻地
    links: is based at | sit in/sits in/sat in | 位于 | 设在
    backLinks: house/houses/housed | 容纳
    ask: where do I find {} | which building is {} in | where do I go to visit {} | {}在哪儿办公 | 去哪栋楼找{} | {}的工位在哪边
    askBack: which teams share {} | what is housed at {} | {}里有哪些部门 | 哪些团队在{}上班
  salary:
    from: employee
    to: number
    names: salary | annual_pay | sal | base_comp_usd | earns | 工资 | 年薪
    nouns: salary | pay | 工资 | 薪水
    links: earn/earns/earned | is paid | 挣
    ask: how much does {} make | what does {} take home | what are we paying {} | {}一年挣多少 | {}能拿多少钱 | 给{}开多少
    check: is {} well paid | does {} make six figures | {}挣得多吗 | {}月入过万没
  hired:
    from: employee
    to: date
    names: hire_date | joined | start_dt | employed_since | doj | 入职日期 | 到岗时间
    nouns: hire date | start date | 入职日期 | 到岗时间
    links: is hired in | join in/joins in/joined in | 入职于
    ask: when did {} come on board | since when has {} been with us | when was the first day for {} | {}啥时候来公司的 | {}哪年进来的 | {}从什么时候开始在这儿干
    check: is {} new here | has {} been here over ten years | {}是新来的吗 | {}算老员工不
  born:
    from: employee
    to: date
    names: dob | birth_date | born_on | birthday | dateofbirth | 出生日期 | 生日
    nouns: date of birth | birthday | 出生日期 | 生日
    links: is born in | 出生于
    ask: how old is {} | when do we get a cake for {} | what age is {} | {}多大了 | {}是哪年的人 | {}今年几岁
    check: is {} over forty | {}是九零后吗 | {}年纪大不大
  title:
    from: employee
    to: text
    names: job_title | position | role | works_as | designation | 职位 | 岗位
    nouns: job title | position | 职位 | 头衔
    links: work as/works as/worked as | 担任
    ask: what does {} do here | what is on the business card of {} | what job has {} got | {}是干什么的 | {}在公司做啥 | {}名片上印的什么
    check: is {} an engineer | {}是做设计的吗 | {}是不是会计
  budget:
    from: department
    to: number
    names: budget | annual_budget | budget_k | funds | spendlimit | 预算 | 年度经费
    nouns: budget | funding | 预算 | 经费
    ask: how much can {} spend | how much money does {} get a year | what has been set aside for {} | {}一年能花多少钱 | 给{}拨了多少 | {}手里有多少钱可用
    check: is {} well funded | {}钱够花吗 | {}能花的钱多不多
shortcuts:
  - path: department/^department
    nouns: co-worker | colleague | 同事
    ask: who works alongside {} | who is on the same team as {} | 谁跟{}一个部门 | {}和哪些人一块儿上班
  - path: manager/manager
    nouns: boss's boss | skip-level manager | 隔级上司 | 大老板
    ask: who is two levels above {} | {}往上两级是谁
  - path: department/office
    nouns: workplace | 上班地点
    ask: which building does {} go to every morning | where does {} work from | {}每天去哪儿上班 | {}在哪栋楼办公
