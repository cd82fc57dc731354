types:
  class:
    nouns: class | session | 课程 | 团课
    examples: Sunrise Spin | Core Blast 45 | slow flow yoga | 燃脂搏击 | 晚间普拉提
  coach:
    nouns: instructor | trainer | 教练 | 老师
    person: true
    examples: Jax Moreno | Priya Holt | 阿凯 | 唐雨薇
  gym:
    nouns: gym | studio | 健身房 | 门店
    examples: Ironleaf Fitness | Pulse Yard Downtown | 劲浪健身河西店 | 轻氧运动馆
  member:
    nouns: member | gym-goer | 会员 | 学员
    person: true
    examples: Colin Abara | Wren Talley | 孟佳宁 | 邵一鸣
relations:
  teacher:
    from: class
    to: coach
    names: instructor | led_by | taught_by | instr | 授课教练 | 带课老师
    inverseNames: teaches | leads | 所带课程
    nouns: instructor | teacher | 授课教练 | 老师
    backNouns: class | 课
    links: is led by | is taught by
    backLinks: teach/teaches/taught | lead/leads/led | 带 | 教
    ask: who runs {} | who will be up front at {} | who normally takes {} | who is yelling at us in {} | {}谁带 | {}是哪位上的 | {}平时谁在前面领操 | 上{}跟着谁练
    askBack: what does {} run | where on the timetable can I catch {} | {}都带啥课 | 想跟{}练该约哪节
  sub:
    from: class
    to: coach
    names: substitute | cover | backup_instr | sub | 代课教练 | 替班
    nouns: substitute | stand-in | 代课教练 | 替班老师
    links: is covered by
    backLinks: fill in on/fills in on/filled in on | 代上
    ask: who fills in on {} | who steps in if the regular for {} is sick | who is the backup for {} | who is subbing {} | {}谁来代 | 老师请假了{}谁顶 | {}临时换成谁了 | {}的替补是哪位
    askBack: what is {} filling in on | which slots does {} back up | {}帮人顶哪几节 | {}代的什么课
    check: is there cover lined up for {} | {}有人替班吗
  venue:
    from: class
    to: gym
    names: held_at | club | site | loc_id | 上课门店 | 场馆
    inverseNames: offers | timetable | 开设课程
    nouns: venue | location | 上课地点 | 场馆
    links: is held at | 开设在
    backLinks: offer/offers/offered | 开设
    ask: where do I turn up for {} | which club puts on {} | where can I do {} | where is {} | {}在哪上 | 哪家店有{} | 上{}要跑去哪儿 | {}排在哪个馆
    askBack: what is on at {} | what can I join at {} | {}有啥课 | 去{}能跟着练什么
  booked:
    from: member
    to: class
    names: booked | signed_up_for | attends | rsvp | 已约课程 | 报名
    inverseNames: attendees | roster | 学员名单
    nouns: booked class | 已约课程
    backNouns: attendee | participant | 学员
    links: book/books/booked | attend/attends/attended | 预约 | 参加
    ask: what is {} down for | what has {} got a spot in | which workouts is {} going to | what did {} put their name on | {}约了啥 | {}抢到了哪几节 | {}要去上什么 | {}报的哪个班
    askBack: who is coming to {} | roll call for {} | {}都有谁来 | 谁抢到了{}
    check: has {} signed up for anything | {}约课了没
  buddy:
    from: member
    to: member
    mutual: true
    names: workout_buddy | trains_with | partner | spotter | 健身搭子 | 训练伙伴
    nouns: workout buddy | training partner | 健身搭子 | 训练伙伴
    links: train with/trains with/trained with | 搭档
    ask: who does {} lift with | who spots {} | who does {} usually show up with | who keeps {} company on the floor | {}跟谁一块儿练 | {}的搭子是谁 | 谁老陪{}撸铁 | {}一般和谁结伴来
    check: does {} work out alone | {}有人陪练吗
  start:
    from: class
    to: date
    names: starts_at | showtime | slot | begin_ts | 开课时间 | 上课时间
    nouns: start time | 开课时间
    links: start at/starts at/started at | 开始于
    ask: when does {} kick off | what time should I be there for {} | when is {} on | what day is {} | {}几点开始 | {}排在哪天 | 我得啥时候到才赶得上{} | {}什么时候上
    check: is {} in the morning | has {} begun yet | {}是晚上的吗 | {}已经开始了吗
  spots:
    from: class
    to: number
    names: spots_left | avail | open_slots | qty | 剩余名额 | 余位
    nouns: number of free spots | availability | 剩余名额 | 余位
    ask: how many more can squeeze into {} | how much room is left in {} | how many mats are still free for {} | places left on {} | {}还能进几个人 | {}剩几个位子 | {}还差几个满 | {}还有多少空
    check: is {} full | can I still get into {} | {}满了吗 | {}还约得上不
  burn:
    from: class
    to: number
    names: kcal | calories_burned | est_burn | energy | 消耗热量 | 卡路里
    nouns: calorie burn | 热量消耗
    links: burn/burns/burned | 消耗
    ask: how much will I burn in {} | how many calories does {} torch | what does {} work off | kcal for {} | {}能烧多少卡 | 上一节{}消耗多大 | {}练完掉多少大卡 | {}能抵掉多少热量
    check: is {} good for burning fat | {}燃脂效果好吗
  dues:
    from: gym
    to: number
    names: monthly_fee | dues | rate | mthly | 月费 | 月卡价格
    nouns: monthly fee | membership price | 月费 | 月卡价
    links: charge/charges/charged | 每月收
    ask: how much is it to join {} | what does a month at {} run | what will {} take off my card each month | what does {} charge | {}办卡多少钱 | 在{}练一个月要多少 | {}怎么收费 | {}月卡啥价
    check: is {} cheap | is {} under 40 a month | {}贵不贵 | {}一个月三百够吗
  cert:
    from: coach
    to: text
    names: certification | quals | cert | licensed_in | 资质 | 证书
    nouns: certification | qualification | 资质 | 证书
    links: is certified in | 持有
    ask: what is {} qualified in | what papers does {} hold | what training has {} completed | credentials of {} | {}考过啥证 | {}有什么资格 | {}拿的是哪种认证 | {}手里有哪些本本
    check: is {} properly qualified | {}是持证上岗吗
shortcuts:
  - path: booked/^booked
    nouns: classmate | 同课学员
    ask: who will {} be sweating next to | who is in the same sessions as {} | 谁跟{}上同一节课 | {}上课会碰到谁
  - path: ^venue/teacher
    ask: who teaches at {} | {}有哪些老师带课
