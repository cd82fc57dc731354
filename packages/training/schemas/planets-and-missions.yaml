types:
  body:
    nouns: celestial body | world | planet | 天体 | 星球
    examples: Mars | Europa | Kepler-22b | 土星 | 月球 | 谷神星
  mission:
    nouns: mission | spaceflight | 任务 | 航天任务
    examples: Voyager 2 | Artemis II | Aurora 5 | 嫦娥五号 | 神舟十二号
  agency:
    nouns: space agency | agency | 航天机构 | 机构
    examples: NASA | ESA | JAXA | 国家航天局 | 欧空局
  astronaut:
    nouns: astronaut | spacefarer | 航天员 | 宇航员
    person: true
    examples: Elena Marsh | Kofi Adler | 杨启航 | 王星澜
relations:
  orbits:
    from: body
    to: body
    names: orbits | satellite_of | primary | parentbody | 环绕 | 中心天体
    inverseNames: moons | satellites | 卫星
    nouns: primary | parent body | 中心天体 | 母星
    backNouns: moon | satellite | 卫星
    links: orbit/orbits/orbited | circle/circles/circled | 环绕 | 绕行
    backLinks: is orbited by
    ask: what does {} go around | whose moon is {} | what holds {} in its pull | {}绕着谁转 | {}是谁的卫星 | {}围着啥跑
    askBack: what goes round {} | what moons does {} have | 有什么绕着{}转 | {}带着哪些卫星
  target:
    from: mission
    to: body
    names: target | destination | explores | dest | 探测目标 | 目的地
    inverseNames: visited_by | missions | 探测任务
    nouns: destination | target | 目的地 | 探测目标
    links: explore/explores/explored | fly to/flies to/flew to | 探测 | 飞往
    backLinks: is visited by
    ask: where was {} headed | what was {} sent to study | where did {} go | {}是去哪儿的 | {}奔着哪颗星去 | {}要飞到哪
    askBack: what have we sent to {} | which probes have been to {} | 哪些探测器去过{} | 往{}发过啥
    check: did {} go to Mars | {}是去月球的吗 | {}去没去火星
  agency:
    from: mission
    to: agency
    names: agency | operated_by | operator | org | 实施机构 | 主管机构
    inverseNames: operates | programmes | 实施任务
    nouns: operator | agency | 实施机构 | 主管单位
    links: is operated by
    backLinks: operate/operates/operated | 实施 | 主导
    ask: who is behind {} | whose project is {} | who sent up {} | {}是哪家搞的 | {}是谁发的 | {}由哪边负责
    askBack: what has {} sent up | show the flights run by {} | {}都发过啥 | {}搞过哪些任务
  commander:
    from: mission
    to: astronaut
    names: commander | commanded_by | cdr | led_by | 指令长 | 指挥官
    inverseNames: commanded | 指挥任务
    nouns: commander | mission leader | 指令长 | 指挥官
    links: is commanded by
    backLinks: command/commands/commanded | 指挥
    ask: who was in charge aboard {} | who called the shots on {} | who captained {} | {}是谁带队 | {}上谁说了算 | {}由哪位领飞
    askBack: which flights was {} in charge of | where did {} serve as skipper | {}带队飞过哪次 | {}在哪次任务当指令长
  crew:
    from: mission
    to: astronaut
    names: crew | crew_members | has_crew | onboard | 乘组 | 乘员
    inverseNames: flew_on | flights | 执行任务
    nouns: crew member | crewman | 乘组成员 | 乘员
    backNouns: flight | 飞行任务
    links: carry/carries/carried | 搭载
    backLinks: fly on/flies on/flew on | 搭乘
    ask: who was aboard {} | who went up on {} | who had a seat on {} | {}上都有谁 | 谁坐{}上的天 | {}送了哪几位上去
    askBack: which trips to space did {} make | what has {} ridden to orbit | {}飞过哪几次 | {}是坐啥上天的
    check: was anyone aboard {} | {}载人吗 | {}上有没有人
  launch:
    from: mission
    to: date
    names: launch_date | launched | liftoff | t0_utc | 发射日期 | 发射时间
    nouns: launch date | liftoff time | 发射日期 | 发射时间
    links: is launched on | 发射于
    ask: when did {} blast off | when did {} leave Earth | what day did {} go up | {}哪天上的天 | {}啥时候点火的 | {}几号升空
    check: has {} taken off yet | {}上天了吗 | {}发了没
  end:
    from: mission
    to: date
    names: end_date | ended | eom | return_dt | 结束日期 | 返回时间
    nouns: end date | return date | 结束日期 | 返回时间
    links: end on/ends on/ended on | 结束于
    ask: when did {} wrap up | when did {} come home | until when did {} last | {}哪天回来的 | {}啥时候收官 | {}一直干到哪年
    check: is {} over | is {} still going | {}结束了吗 | {}还在飞不
  radius:
    from: body
    to: number
    names: radius_km | mean_radius | rad | size | 半径 | 平均半径
    nouns: radius | size | 半径 | 大小
    ask: how big is {} | how far from the centre to the surface of {} | how large a world is {} | {}有多大 | {}个头多大 | {}从中心到表面多少公里
    check: is {} bigger than Earth | {}大不大 | {}比地球大吗
  period:
    from: body
    to: number
    names: orbital_period | period_days | orbper | year_length | 公转周期 | 轨道周期
    nouns: orbital period | year length | 公转周期 | 轨道周期
    ask: how long is a year on {} | how long does {} take to go round | how many days per lap for {} | {}转一圈要多久 | {}上一年有几天 | {}多少天绕一周
    check: is a year on {} long | {}绕一圈久吗 | {}公转慢不慢
shortcuts:
  - path: ^crew/crew
    nouns: crewmate | 同乘航天员 | 队友
    ask: who has been to space with {} | 谁跟{}一起上过天
  - path: orbits/^orbits
    nouns: sibling body | 同系天体
    ask: what else circles the same thing as {} | 还有谁和{}绕着同一颗星转
