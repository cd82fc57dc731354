types:
  job:
    nouns: job | opening | 职位 | 岗位
    examples: Senior Data Engineer | Night Shift Picker | REQ-5502 | 高级前端工程师 | 门店储备干部
  employer:
    nouns: employer | company | 公司 | 用人单位
    examples: Brightmoor Labs | Tandle Logistics | 星澜科技 | 禾木餐饮
  skill:
    nouns: skill | competency | 技能 | 能力
    examples: SQL | forklift driving | negotiation | 数据分析 | 商务英语
  candidate:
    nouns: candidate | job seeker | 求职者 | 候选人
    person: true
    examples: Tess Okafor | Milo Brandt | 方雨辰 | 贺子谦
relations:
  employer:
    from: job
    to: employer
    names: hiring_org | posted_by | company | co | 招聘单位 | 发布企业
    inverseNames: openings | hiring_for | 在招职位
    nouns: employer | hiring company | 招聘单位 | 雇主
    backNouns: vacancy | opening | 空缺 | 在招岗位
    links: is posted by | is advertised by
    backLinks: advertise/advertises/advertised | 招聘 | 发布
    ask: which firm is hiring for {} | what company would I be joining with {} | whose ad is {} | which outfit put up {} | {}是哪家在招 | 应聘上{}是给哪个公司干 | {}是哪儿发的 | 哪个单位缺{}
    askBack: what is going at {} | show me what {} is recruiting for | {}在招啥人 | {}还有哪些坑
  required:
    from: job
    to: skill
    names: requires | must_have | req_skills | min_quals | 必备技能 | 硬性要求
    inverseNames: required_by | needed_for | 适用岗位
    nouns: required skill | must-have | 必备技能 | 硬性要求
    links: require/requires/required | call for/calls for/called for | 要求
    ask: what do I have to know for {} | what can I not get {} without | what does it take to land {} | bare minimum for {} | 干{}得会啥 | {}不会什么就免谈 | {}的门槛是哪几样 | 想投{}至少要懂什么
    askBack: which roles insist on {} | where is {} a must | 哪些活儿非会{}不可 | 什么岗位硬卡{}
    check: do I need Python for {} | {}必须会英语吗
  bonus:
    from: job
    to: skill
    names: nice_to_have | preferred | desirable | pref_skills | 加分项 | 优先技能
    nouns: nice-to-have | preferred skill | 加分项 | 优先条件
    links: prefer/prefers/preferred | 优先考虑
    ask: what would give me an edge for {} | what is a plus for {} | what is optional but welcome in {} | which extras help with {} | {}会啥能加分 | 面{}多懂点什么更吃香 | {}有哪些会了更好的 | {}什么条件优先
    askBack: where does {} earn extra points | which ads list {} as a plus | 会{}投哪儿能加分 | 哪些岗位写着懂{}优先
  applied:
    from: candidate
    to: job
    names: applied_to | application | submitted_for | appl | 投递职位 | 应聘
    inverseNames: applicants | pipeline | 应聘者
    nouns: target role | 应聘岗位
    backNouns: applicant | 应聘者
    links: apply for/applies for/applied for | 投递 | 应聘
    ask: what is {} going for | where did {} send a CV | which roles is {} in the running for | what has {} thrown a hat in the ring for | {}投了啥 | {}简历发给了哪些岗 | {}想来干什么活 | {}在争取哪个位子
    askBack: who put in for {} | whose resumes came in for {} | 谁投了{} | {}收到哪些人的简历
    check: has {} sent out any CVs | {}投简历了没
  knows:
    from: candidate
    to: skill
    names: skills | proficient_in | knows | cv_tags | 掌握技能 | 特长
    nouns: skill | strength | 特长 | 技能
    links: know/knows/knew | is skilled in | 掌握 | 擅长
    ask: what is {} good at | what does {} bring to the table | what can {} actually do | strong suits of {} | {}会些啥 | {}拿手的是什么 | {}有啥本事 | {}哪方面比较强
    askBack: who can do {} | find me someone handy with {} | 谁懂{} | 给我找个会{}的
    check: can {} code | {}会编程吗
  referrer:
    from: candidate
    to: candidate
    names: referred_by | referrer | src_person | vouched_by | 内推人 | 推荐人
    inverseNames: referred | referrals | 已推荐
    nouns: referrer | 内推人 | 介绍人
    backNouns: referral | 被推荐人
    links: is referred by
    backLinks: refer/refers/referred | 内推 | 介绍
    ask: who put in a word for {} | who sent {} our way | through whom did we hear of {} | who vouched for {} | {}是谁推来的 | 谁给{}牵的线 | {}走的谁的内推 | {}是哪位介绍的
    askBack: who did {} bring in | whose names did {} put forward | {}推了哪些人 | {}拉来了谁
  pay:
    from: job
    to: number
    names: salary | comp | rate | base_pay | 薪资 | 月薪
    nouns: salary | pay | 薪资 | 工资
    links: pay/pays/paid | 月薪为
    ask: what would I make in {} | what is the money like for {} | how much is on offer for {} | comp for {} | {}给多少钱 | 干{}一个月挣多少 | {}能开到几K | {}待遇咋样
    check: does {} pay well | is {} six figures | {}钱多吗 | {}月入能过万吗
  years:
    from: job
    to: number
    names: min_experience | yoe | exp_yrs | 经验要求 | 工作年限
    nouns: experience requirement | 经验要求 | 年限要求
    ask: how many years do I need under my belt for {} | how seasoned must I be for {} | how long must I have worked to try for {} | yoe for {} | {}要几年经验 | 干满多久才能投{} | {}得工作几年以上 | {}对资历要求多高
    check: can a fresh grad get {} | is {} entry level | {}收应届生吗 | 没干过能投{}吗
  closes:
    from: job
    to: date
    names: closing_date | valid_through | apply_by | ddl | 截止日期 | 招聘截止
    nouns: closing date | deadline | 截止日期
    links: close on/closes on/closed on | 截止于
    ask: when is my last chance to go for {} | when does the ad for {} come down | by when must my CV be in for {} | cutoff for {} | {}招到几号 | {}最晚啥时候投 | {}哪天就不收简历了 | {}什么时候截止
    check: is it too late for {} | {}现在投还来得及吗
  mode:
    from: job
    to: text
    names: work_mode | workplace_type | wfh | arrangement | 办公方式 | 工作模式
    nouns: work arrangement | 办公方式
    ask: is {} remote or on site | what is the office policy for {} | how hybrid is {} | home or desk for {} | {}是坐班还是远程 | {}怎么个办公法 | {}在家干还是去公司 | {}线上还是线下
    check: can I do {} from home | {}能居家办公吗 | {}必须坐班吗
  size:
    from: employer
    to: number
    names: headcount | fte | emp_cnt | size | 公司规模 | 员工数
    nouns: headcount | size | 规模 | 员工人数
    ask: how big is {} | how many people work at {} | how many are on the payroll of {} | staff numbers at {} | {}有多少人 | {}多大规模 | {}养着几号员工 | 在{}上班的有多少
    check: is {} a tiny shop | {}是大厂吗
shortcuts:
  - path: applied/^applied
    nouns: rival applicant | 竞争对手
    ask: who is {} up against | 谁在跟{}抢同一个岗
  - path: knows/^required
    nouns: matching job | 对口岗位
    ask: what jobs would suit the skills of {} | 凭{}的本事能干哪些活
