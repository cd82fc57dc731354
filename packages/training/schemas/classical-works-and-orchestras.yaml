types:
  work:
    nouns: work | piece | composition | 作品 | 曲子 | 乐曲
    examples: Winter Harbour Overture | Sinfonia Brevis No. 3 | Nocturne for Two Violas | 江月随想曲 | 塞上组曲
  musician:
    nouns: musician | maestro | 音乐家 | 大师
    person: true
    examples: Anton Velmar | Ilse Korvath | Paolo Teverini | 贺闻笙 | 陆清弦
  orchestra:
    nouns: orchestra | ensemble | 乐团 | 交响乐团
    examples: Northmark Philharmonic | Camerata Lunare | 云州爱乐乐团 | 海岚室内乐团
relations:
  composer:
    from: work
    to: musician
    names: composer | composed_by | comp | music_by | 作曲 | 作曲家
    inverseNames: composed | oeuvre | 创作曲目
    nouns: composer | 作曲者 | 曲作者
    backNouns: composition | 作品
    links: is composed by | 出自
    backLinks: compose/composes/composed | 谱写 | 创作
    ask: who wrote {} | whose music is {} | who put the notes of {} on paper | {} is by whom | {}谁写的 | {}是谁的手笔 | {}是哪位谱的 | {}这旋律是谁想出来的
    askBack: what did {} write | where should I start listening with {} | {}留下了哪些曲子 | {}写过啥
  dedicatee:
    from: work
    to: musician
    names: dedicated_to | dedicatee | ded | 题献对象 | 献给
    nouns: dedicatee | 题献对象 | 受题献者
    links: is dedicated to | 献给
    ask: who was {} written for | in whose honour is {} | who is {} a tribute to | who was {} meant as a gift for | {}是写给谁的 | {}是为谁而作 | {}向哪位致敬 | {}是送谁的礼物
    askBack: what was written in honour of {} | 哪些曲子是写给{}的
    check: was {} written for anyone in particular | {}是专门写给某个人的吗
  premiere:
    from: work
    to: orchestra
    names: premiered_by | first_perf_orch | prem_ens | 首演乐团 | 首演团体
    inverseNames: premiered | premieres | 首演曲目
    nouns: premiering orchestra | 首演乐团
    links: is premiered by
    backLinks: premiere/premieres/premiered | 首演
    ask: who played {} first | which ensemble introduced {} to the public | who gave {} its first outing | whose players first tackled {} | {}最早是哪个团演的 | 哪个团头一个演{} | {}第一次亮相是谁奏的 | 是哪支乐队把{}搬上台的
    askBack: what was first heard from {} | 哪些曲子是{}最先演的
  conductor:
    from: orchestra
    to: musician
    names: chief_conductor | music_director | md | baton | 首席指挥 | 音乐总监
    inverseNames: conducts | directs | 执棒乐团
    nouns: conductor | music director | 指挥 | 音乐总监
    links: is conducted by | play under/plays under/played under
    backLinks: conduct/conducts/conducted | 指挥 | 执棒
    ask: who holds the baton at {} | who's on the podium for {} | who stands in front of {} | who shapes the sound of {} | {}现在谁掌棒 | {}是谁在带 | 站在{}前面挥棒的是谁 | {}由哪位掌门
    askBack: whose podium does {} stand on | {}在带哪个团
  teacher:
    from: musician
    to: musician
    names: studied_with | pupil_of | teacher | 师从 | 老师
    inverseNames: taught | pupils | 门生
    nouns: teacher | mentor | 老师 | 恩师
    backNouns: pupil | student | 学生 | 弟子
    links: study with/studies with/studied with | 师从
    backLinks: teach/teaches/taught | 教
    ask: who trained {} | who did {} take lessons from | from whom did {} learn the craft | under whom did {} come up | {}跟谁学的 | {}出自谁门下 | 谁把{}带出来的 | {}拜的哪位
    askBack: who learned from {} | {}带出过哪些人
    check: was {} self-taught | {}是自学的吗
  key:
    from: work
    to: text
    names: key | tonality | key_sig | 调性 | 调式
    nouns: key | tonality | 调性
    ask: what key is {} in | what's the tonal centre of {} | which scale is {} built on | major or minor for {} | {}是什么调 | {}大调还是小调 | {}主音落在哪 | {}用哪个调写的
    check: is {} in a minor key | {}是D大调吗
  duration:
    from: work
    to: number
    names: duration | dur_min | perf_time | 时长 | 演奏时间
    nouns: duration | playing time | 时长 | 演奏时间
    links: last/lasts/lasted | 长达
    ask: how long does {} go on | how many minutes is {} | how much of the programme would {} fill | how long will I be sitting through {} | {}听完要多久 | {}几分钟 | {}从头拉到尾得多长时间 | 给{}得留多少时间
    check: is {} short enough for an encore | {}半小时能听完吗
  completed:
    from: work
    to: date
    names: year_composed | completed | comp_yr | 创作年份 | 完稿时间
    nouns: completion date | year of composition | 创作年份
    links: is completed in | 完成于
    ask: when was {} written | what year does {} date from | when did the ink dry on {} | how far back does {} go | {}哪年写的 | {}啥时候收笔的 | {}是什么年代的东西 | {}何时定稿
    check: is {} from before 1900 | {}是近些年写的吗
  players:
    from: orchestra
    to: number
    names: n_players | headcount | strength | 乐手人数 | 编制
    nouns: size | number of players | 编制 | 乐手人数
    ask: how big is {} | how many play in {} | how many chairs does {} need | how many are on stage with {} | {}有多少号人 | {}上台得摆几把椅子 | {}规模多大 | {}养着多少乐手
    check: is {} chamber-sized | {}有一百人吗
  instrument:
    from: musician
    to: text
    names: instrument | plays | instr | 乐器 | 主修乐器
    nouns: instrument | 乐器 | 主修乐器
    links: play/plays/played | 演奏
    ask: what does {} play | what is {} a virtuoso on | what did {} train on | what would I hear {} perform on | {}是拉什么的 | {}拿手的是哪样乐器 | {}弹啥的 | {}是学什么出身
    check: is {} a pianist | {}会拉大提琴吗
shortcuts:
  - path: teacher/^teacher
    nouns: fellow pupil | 同门
    ask: who had the same teacher as {} | {}的师兄弟有谁
