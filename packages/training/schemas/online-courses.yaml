types:
  course:
    nouns: course | class | 课程 | 网课 | 课
    examples: Spreadsheets from Scratch | Watercolour in 30 Days | SQL Bootcamp II | 零基础学摄影 | 职场表达二十讲
  instructor:
    nouns: instructor | teacher | 讲师 | 老师
    person: true
    examples: Priya Nandel | Owen Tarrow | 方一鸣 | 小鹿老师
  learner:
    nouns: learner | student | 学员 | 同学
    person: true
    examples: Jo Pellam | sam_k92 | 赵小禾 | 孙亦凡
  platform:
    nouns: platform | site | 平台 | 网校
    examples: Skillgrove | LearnLoft | 拾级课堂 | 知行云学
relations:
  instructor:
    from: course
    to: instructor
    names: taught_by | instructor | instr_id | sme | 讲师 | 主讲人
    inverseNames: teaches | courses_led | 主讲课程
    nouns: instructor | teacher | 讲师 | 主讲
    backNouns: course | 课程
    links: is taught by
    backLinks: teach/teaches/taught | 讲 | 主讲
    ask: who's talking in the videos for {} | who would I be learning from in {} | who recorded {} | whose class is {} | {}谁讲的 | {}是跟谁学 | {}是哪位录的 | {}视频里那人是谁
    askBack: what can I learn from {} | {}开了啥课
  platform:
    from: course
    to: platform
    names: platform | offered_on | provider | lms | 上线平台 | 所在平台
    inverseNames: offers | catalogue | 在售课程
    nouns: platform | provider | 平台
    links: is offered on | 上架于
    backLinks: offer/offers/offered | 提供
    ask: where do I sign up for {} | which site has {} | where do I log in for {} | what app is {} in | {}在哪报名 | {}去哪个网站看 | 上{}要装啥软件 | {}哪儿有卖
    askBack: what can I study on {} | {}上能学些啥
  prerequisite:
    from: course
    to: course
    names: prereq | requires | take_after | 先修课 | 前置课程
    inverseNames: unlocks | leads_to | 后续课程
    nouns: prerequisite | 先修课 | 前置课
    backNouns: follow-up course | 进阶课
    links: build on/builds on/built on | 依赖
    backLinks: unlock/unlocks/unlocked | 解锁
    ask: what should I take before {} | what does {} assume I've done | I'm lost in {}, what did I skip | what comes ahead of {} | 学{}之前得先学啥 | {}听不懂该补哪门 | {}要拿什么打底 | 哪门课得排在{}前头
    askBack: what's next after {} | 学完{}接着学啥
    check: can I jump straight into {} | {}能直接上手学吗
  enrolled:
    from: learner
    to: course
    names: enrolled_in | taking | enr | 在学课程 | 已报名
    inverseNames: roster | enrollees | 在读学员
    nouns: current course | 在学课程
    backNouns: current student | 在读学员
    links: is enrolled in | take/takes/took | 报名 | 在学
    ask: what is {} studying | what did {} sign up for | what's {} working through right now | which classes are keeping {} busy | {}最近在学啥 | {}报了什么 | {}手头在上哪几门 | {}正跟着哪个班
    askBack: who's in {} | 都有谁报了{}
    check: is {} studying anything | {}报课了吗
  finished:
    from: learner
    to: course
    names: completed | passed | cert_earned | 已结课 | 完成课程
    inverseNames: graduates | completed_by | 结业学员
    nouns: completed course | 已结业课程
    backNouns: graduate | 结业学员
    links: complete/completes/completed | 学完
    ask: what has {} got through | what does {} hold a certificate for | which classes did {} see to the end | what has {} ticked off | {}哪些课刷完了 | {}拿到了哪几门的证 | {}坚持到底的是哪门 | {}都修过了啥
    askBack: who made it to the end of {} | 谁把{}啃完了
    check: has {} ever finished a class | {}有学完的课吗
  hours:
    from: course
    to: number
    names: total_hours | video_hrs | effort_h | 课时 | 总时长
    nouns: length | total hours | 课时 | 总时长
    ask: how long does {} take | how much video is in {} | what's the time commitment for {} | how many hours to get through {} | {}要学多久 | {}刷完得几个钟头 | {}得搭进去多少时间 | {}视频加起来多长
    check: can I do {} in a weekend | {}一天看得完吗
  fee:
    from: course
    to: number
    names: fee | tuition | price_cents | 学费 | 课程价格
    nouns: fee | price | 学费 | 报名费
    links: cost/costs/cost | 收费
    ask: how much is {} | what do they charge for {} | what will my card be billed for {} | what's it take to buy {} | {}多少钱 | 报{}要交多少 | {}怎么收费 | 拿下{}得多少米
    check: is {} free | is {} behind a paywall | {}能白嫖吗 | {}要花钱不
  level:
    from: course
    to: text
    names: level | difficulty | lvl | 难度 | 适合阶段
    nouns: level | difficulty | 难度 | 级别
    ask: how hard is {} | what stage is {} pitched at | how advanced does {} get | beginner or expert for {} | {}有多难 | {}适合啥水平 | {}是入门还是进阶 | {}讲得多深
    check: is {} ok for a total newbie | {}小白跟得上吗
  login:
    from: learner
    to: date
    names: last_login | last_seen_ts | lastactive | 最近登录 | 上次学习时间
    nouns: last login | 最近登录时间
    ask: when was {} last online | when did {} last show up | since when has {} been away | when did we last see {} | {}上回上线是哪天 | {}最后一次来是啥时候 | {}从哪天起就没露面 | {}最近一次打卡在几号
    check: has {} been on this week | {}今天上过线吗
  employer:
    from: instructor
    to: text
    names: day_job_org | affiliation | employer | 任职单位 | 所在机构
    nouns: employer | affiliation | 任职单位
    links: work at/works at/worked at | 任职于
    ask: where's the day job of {} | who employs {} | what outfit is {} with | where does {} work when not teaching | {}本职在哪 | {}是哪个单位的 | {}平时在哪上班 | {}在哪高就
    check: is {} at a university | {}是大厂的吗
shortcuts:
  - path: enrolled/^enrolled
    nouns: classmate | 同班同学
    ask: who is studying alongside {} | 谁跟{}上同一门课
  - path: enrolled/instructor
    ask: who is teaching {} | {}在跟哪些老师学
