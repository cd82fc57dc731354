types:
  scientist:
    nouns: scientist | researcher | 科学家 | 学者
    person: true
    examples: Ilse Marchetti | Tobias Nkemelu | Prof. Anouk Reyl | 顾维桢 | 叶含章
  prize:
    nouns: prize | award | 奖项 | 奖
    examples: Lindqvar Medal | Aster Prize in Physics | the Holloway Award | 启明科学奖 | 格致奖章
  institute:
    nouns: institute | institution | 研究所 | 机构
    examples: Verrin Institute | Royal Academy of Ostmark | 东湖高等研究院 | 星槎基金会
  discovery:
    nouns: discovery | finding | 发现 | 成果
    examples: the Reyl effect | cold lattice drift | Marchetti's theorem | 顾氏定理 | 慢光子回声
relations:
  won:
    from: scientist
    to: prize
    names: won | awards | laureate_of | hons | 获奖 | 所获奖项
    inverseNames: laureates | awarded_to | 得主
    nouns: award | honour | 奖项 | 荣誉
    backNouns: laureate | winner | 得主
    links: win/wins/won | receive/receives/received | 获得 | 拿过
    backLinks: is awarded to | 授予
    ask: what is in the trophy cabinet of {} | how has {} been honoured | what medals has {} picked up | what did {} take home | {}拿过啥奖 | {}捧回过什么 | {}得过哪些表彰 | {}都有什么奖章傍身
    askBack: who did {} go to | who has bagged {} | {}花落谁家 | {}都颁给谁了
    check: has {} ever been decorated | {}得过奖没有
  nominated:
    from: scientist
    to: prize
    names: nominated_for | shortlisted | nom | 提名奖项 | 入围
    inverseNames: nominees | 候选人
    nouns: nomination | 提名奖项
    backNouns: nominee | 候选人
    links: is nominated for | is shortlisted for | 入围
    ask: what was {} in the running for | what has {} been put forward for | which shortlists had {} on them | what was {} up for | {}被推荐去评什么奖 | {}进过哪些奖的候选名单 | {}角逐过什么 | {}报上去参评的是啥奖
    askBack: who was in contention for {} | 都有谁在争{}
  advisor:
    from: scientist
    to: scientist
    names: doctoral_advisor | studied_under | phd_sup | 导师 | 师从
    inverseNames: students | supervised | 门生
    nouns: advisor | mentor | 导师 | 老师
    backNouns: student | protégé | 学生 | 弟子
    links: study under/studies under/studied under | 师从
    backLinks: supervise/supervises/supervised | 指导
    ask: who trained {} | who signed off the thesis of {} | in whose lab did {} learn the ropes | who took {} under their wing | {}是谁带出来的 | {}读博跟的谁 | {}出自谁的门下 | {}当年的老板是哪位
    askBack: who learned the trade from {} | {}带出了哪些人
  post:
    from: scientist
    to: institute
    names: affiliation | based_at | inst | 所在机构 | 任职单位
    inverseNames: faculty | fellows | 研究人员
    nouns: affiliation | home institution | 所在机构 | 单位
    backNouns: fellow | 研究员
    links: is based at | 任职于
    ask: where does {} do research | where is the lab of {} | who has {} on staff | where would I write to reach {} | {}在哪儿搞研究 | {}是哪个所的 | {}的实验室设在哪 | {}如今在哪高就
    askBack: who does science at {} | {}有哪些大牛
  giver:
    from: prize
    to: institute
    names: conferred_by | awarding_body | presenter | 颁发机构 | 主办方
    inverseNames: confers | 设立奖项
    nouns: awarding body | 颁发机构
    links: is conferred by
    backLinks: hand out/hands out/handed out | 颁发
    ask: who hands out {} | which body picks the winners of {} | who is behind {} | whose committee decides {} | {}是哪家发的 | {}由谁来评 | {}给谁是哪个单位说了算 | {}是谁办的
    askBack: what honours does {} give | {}都发些什么奖
  finder:
    from: discovery
    to: scientist
    names: discovered_by | credited_to | disc_by | 发现者 | 提出者
    inverseNames: discovered | known_for | 代表成果
    nouns: discoverer | 发现者
    backNouns: discovery | breakthrough | 成果
    links: is discovered by | 归功于
    backLinks: discover/discovers/discovered | 发现
    ask: who first spotted {} | who gets the credit for {} | who worked out {} | who stumbled on {} | {}是谁最先搞明白的 | {}的功劳记在谁头上 | 头一个注意到{}的是谁 | {}是哪位提出来的
    askBack: what is {} famous for | {}是靠什么出名的
  announced:
    from: discovery
    to: date
    names: announced | year_found | disc_yr | 发现年份 | 公布时间
    nouns: discovery date | 发现时间
    links: is announced in | 公布于
    ask: since when have we known about {} | when did {} come to light | when did the world hear of {} | what year does {} date from | 人们啥时候知道{}的 | {}哪年问世 | {}是什么时候公开的 | {}最早见于哪一年
    check: is {} a recent result | {}是近几年的事吗
  purse:
    from: prize
    to: number
    names: prize_money | purse | amt | 奖金 | 奖金数额
    nouns: prize money | cash value | 奖金
    links: is worth | 奖励
    ask: how big a cheque comes with {} | what does {} pay | how much richer does {} make you | how much do winners of {} pocket | 拿了{}能到手多少 | {}给多少钱 | {}的支票有多大 | 得一次{}能分几万
    check: does {} come with cash | {}给钱吗
  field:
    from: scientist
    to: text
    names: field | discipline | research_area | fos | 研究领域 | 学科
    nouns: field | specialty | 研究领域 | 专业
    links: specialise in/specialises in/specialised in | 专攻
    ask: what does {} study | what kind of science does {} do | what is {} an expert on | what does {} spend all day thinking about | {}是搞什么的 | {}做哪个方向 | {}钻研哪门学问 | {}是哪方面的行家
    check: is {} a chemist | does {} work on genetics | {}是搞物理的吗 | {}算数学家吗
  hindex:
    from: scientist
    to: number
    names: h_index | hidx | hirsch | h指数 | 学术影响力指数
    nouns: h-index | impact score | h指数
    ask: how well cited is {} | how much academic clout does {} have | what is the Hirsch number of {} | how influential are the papers of {} | {}的论文影响力有多大 | {}的h值多少 | {}被引的指标有多高 | {}在学界分量多重
    check: is {} highly cited | {}算高被引学者吗
  born:
    from: scientist
    to: date
    names: born | dob | b_date | 出生日期 | 生年
    nouns: birth date | birthday | 出生日期 | 生日
    links: is born on | 生于
    ask: when did {} come into the world | what year was {} born | when does {} blow out the candles | DOB of {} | {}是哪年生人 | {}哪天过生日 | {}是几零后 | {}啥时候出生的
    check: was {} born before 1950 | {}是八零后吗
shortcuts:
  - path: advisor/^advisor
    nouns: academic sibling | 同门
    ask: who had the same supervisor as {} | {}有哪些师兄弟
  - path: advisor/advisor
    nouns: academic grandparent | 师爷
    ask: who taught the teacher of {} | {}的老师又是跟谁学的
