types:
  event:
    nouns: conference | event | summit | 会议 | 大会 | 活动
    examples: DataFest 2024 | World Soil Congress | Nordic Design Days | 全球开发者大会 | 西湖创新论坛
  talk:
    nouns: talk | session | presentation | 演讲 | 报告
    examples: Scaling Without Tears | Opening Keynote | What Bees Know | 开源的下一个十年 | 城市与算法
  person:
    person: true
    nouns: person | participant | 人 | 人员
    examples: Elena Sokolov | Marcus Bell | Yuki Tanabe | 蒋一帆 | 邱敏
  venue:
    nouns: venue | hall | 场馆 | 会场
    examples: Pier 9 Centre | Grand Meridian Hotel | 国际会展中心 | 滨江礼堂
  company:
    nouns: company | organisation | 公司 | 机构
    examples: Brightloop | Oakline Bank | 云杉科技 | 恒远集团
relations:
  speaker:
    from: talk
    to: person
    names: speaker | presented_by | given_by | presenter | spkr | 演讲人 | 讲者
    inverseNames: presents | talks | 演讲
    nouns: speaker | presenter | 演讲人 | 讲者
    backNouns: talk | presentation | 演讲 | 报告
    links: is given by | is presented by
    backLinks: give/gives/gave | deliver/delivers/delivered | 主讲 | 讲
    ask: who's on stage for {} | whose slides are {} | who will we hear in {} | {}是谁来讲 | {}谁上台 | {}是哪位的分享
    askBack: what is {} speaking on | where can I hear {} | {}要讲什么 | {}分享的是哪一场
  chair:
    from: talk
    to: person
    names: chaired_by | moderator | session_chair | mc | has_chair | 主持人 | 会场主席
    nouns: moderator | chair | 主持人 | 会场主席
    links: is moderated by | is chaired by
    backLinks: moderate/moderates/moderated | chair/chairs/chaired | 主持
    ask: who keeps time in {} | who runs the Q&A for {} | who introduces {} | {}由谁串场 | {}谁来控场 | 谁给{}报幕
    askBack: where is {} in the chair | which Q&As does {} run | {}负责串哪几场 | 哪场是{}控场
  event:
    from: talk
    to: event
    names: part_of | event | presented_at | in_programme | conf_id | 所属会议 | 所属活动
    inverseNames: programme | sessions | agenda | 议程
    nouns: event | conference | 所属会议 | 所属活动
    backNouns: session | talk | 议题 | 演讲
    links: is part of | is presented at | 属于
    backLinks: include/includes/included | 包含 | 安排
    ask: where is {} being given | whose programme is {} on | what do I attend to hear {} | {}是哪个会上的 | 听{}得去什么会 | {}排在哪个活动里
    askBack: what's on the agenda at {} | what can I hear at {} | {}都讲些啥 | {}有什么日程
  attends:
    from: person
    to: event
    names: attends | registered_for | going_to | rsvp | signed_up | 参加 | 报名活动
    inverseNames: attendees | delegates | 参会者
    nouns: booked event | registration | 报名的活动 | 参加的会议
    backNouns: attendee | delegate | 参会者 | 与会者
    links: attend/attends/attended | register for/registers for/registered for | 参加 | 报名
    ask: where is {} going | what has {} got a badge for | where will I bump into {} | {}要去哪些会 | {}报了什么活动 | 在哪个会上能碰到{}
    askBack: who's coming to {} | who showed up at {} | {}都有谁去 | 谁到{}现场了
  venue:
    from: event
    to: venue
    names: venue | held_at | location | takes_place_in | loc | 举办地点 | 会场
    nouns: venue | location | 举办地点 | 会场
    backNouns: event | 活动
    links: is held at | take place at/takes place at/took place at
    backLinks: host/hosts/hosted | 承办 | 举办
    ask: where is {} | where do I go for {} | where's {} happening | {}在哪儿开 | 参加{}要去什么地方 | {}在哪办呀
    askBack: what's on at {} | what is booked into {} | {}有什么会要开 | {}办过啥活动
    check: is {} online | {}是线上的吗 | {}在本地办吗
  sponsor:
    from: event
    to: company
    names: sponsored_by | sponsors | funded_by | partner | backer | 赞助商 | 赞助方
    nouns: sponsor | backer | 赞助商 | 赞助方
    links: is sponsored by | is funded by
    backLinks: sponsor/sponsors/sponsored | fund/funds/funded | 赞助
    ask: who's paying for {} | whose logos are on the banners at {} | who put money into {} | {}是谁出的钱 | {}背后的金主是哪家 | 哪些公司给{}掏了钱
    askBack: where does {} put its sponsorship money | what is {} backing | {}给哪些会出过钱 | {}冠名了什么活动
  starts:
    from: event
    to: date
    names: start_date | starts_on | begins | opening | dtstart | 开始日期 | 开幕时间
    nouns: start date | opening day | 开始日期 | 开幕时间
    links: start on/starts on/started on | 开幕于
    ask: when is {} | when does {} kick off | how soon is {} | {}哪天开 | {}是几号 | {}还有多久开幕
    check: has {} started | is {} this month | {}开始了吗 | {}是下周吗
  deadline:
    from: event
    to: date
    names: reg_deadline | register_by | signup_closes | cutoff | lastdate | 报名截止日期 | 截止时间
    nouns: registration deadline | cut-off date | 报名截止日期 | 截止时间
    ask: how long do I have to sign up for {} | by when must I book {} | when do registrations close for {} | {}最晚什么时候报名 | {}报到哪天为止 | {}几号截止啊
    check: can I still sign up for {} | {}还能报名吗 | {}截止了没
  price:
    from: event
    to: number
    names: ticket_price | fee | cost_eur | reg_fee | admission | 票价 | 注册费
    nouns: ticket price | fee | 票价 | 注册费
    links: cost/costs/cost | 收费
    ask: how much is {} | what do I pay to get into {} | what does a pass for {} go for | {}多少钱一张票 | 去{}要交多少 | {}怎么收费的
    check: is {} free | is {} pricey | {}免费吗 | {}要钱不 | {}贵不贵
  topic:
    from: talk
    to: text
    names: topic | tags | theme | keywords | about | 主题 | 话题
    nouns: topic | theme | tag | 主题 | 话题
    links: is about | cover/covers/covered | 探讨 | 涉及
    ask: what's {} about | what will I learn from {} | what ground does {} cover | {}讲啥的 | {}聊哪方面 | 听{}能学到什么
    check: is {} about security | {}跟人工智能有关吗 | {}是讲技术的吗
  format:
    from: talk
    to: text
    names: format | session_type | kind | talktype | has_format | 形式 | 场次类型
    nouns: format | session type | 形式 | 类型
    ask: is {} a panel or a workshop | what sort of session is {} | how is {} run | {}是圆桌还是讲座 | {}是哪种场次 | {}以什么方式进行
    check: is {} a keynote | is {} hands-on | {}是主旨演讲吗 | {}是不是工作坊
shortcuts:
  - path: attends/^attends
    nouns: fellow attendee | 同场参会者
    ask: who might {} run into | who went to the same events as {} | 谁和{}参加了同一个会
  - path: ^event/speaker
    nouns: speaker | 演讲嘉宾
    ask: who is speaking at {} | who's in the line-up for {} | {}请了谁来讲 | 谁会在{}上发言
