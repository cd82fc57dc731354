types:
  quake:
    nouns: earthquake | quake | 地震 | 震情
    examples: the Orvale earthquake | Great Tessin Quake | EQ-2041-117 | 云岫地震 | 石门峡大地震
  storm:
    nouns: storm | cyclone | 风暴 | 台风
    examples: Hurricane Odalys | Cyclone Brannock | Storm Yevna | 台风青鸾 | 台风木槿
  town:
    nouns: town | place | 城镇 | 地方
    examples: Port Selwick | Marrow Bay | San Telvo | 望潮镇 | 临崖县
  fault:
    nouns: fault | fault line | 断层 | 断裂带
    examples: Kestrel Fault | North Arden Thrust | 青崖断裂带 | 鹿鸣山断层
relations:
  epicentre:
    from: quake
    to: town
    names: epicenter | epi_loc | centred_on | 震中 | 震中位置
    nouns: epicentre | 震中
    backNouns: earthquake | 地震
    links: is centred on | 发生在
    ask: where was {} centred | which town sat right on top of {} | where was ground zero for {} | where did {} start | {}的中心在哪儿 | {}是从哪个地方震起来的 | {}正上方是哪个镇 | {}到底震在哪
    askBack: what tremors started under {} | {}底下震过哪几回
  fault:
    from: quake
    to: fault
    names: ruptured | source_fault | flt_id | 发震断层 | 发震构造
    inverseNames: produced | seismic_events | 历史地震
    nouns: source fault | 发震断层
    links: rupture/ruptures/ruptured | 源自
    backLinks: produce/produces/produced | 引发
    ask: what slipped to cause {} | which crack in the crust is to blame for {} | what gave way in {} | along what line did {} break | {}是哪条带在活动 | {}是哪儿错动引起的 | {}该赖哪条断裂 | {}震在哪条带上
    askBack: what has {} unleashed | {}闹出过哪些地震
  mainshock:
    from: quake
    to: quake
    names: aftershock_of | mainshock | parent_evid | 主震 | 所属主震
    inverseNames: aftershocks | 余震
    nouns: mainshock | 主震
    backNouns: aftershock | 余震
    links: is an aftershock of
    ask: what was the big one before {} | which bigger jolt set off {} | what is {} the tail end of | whose sequence does {} belong to | {}是哪次大震带出来的 | {}前头那次大的是哪个 | {}是哪场地震的余波 | {}跟在哪次强震后面
    askBack: what smaller jolts followed {} | {}之后又跟着晃了哪几次
    check: was {} just an aftershock | {}只是余震吗
  landfall:
    from: storm
    to: town
    names: landfall | came_ashore_at | lf_loc | 登陆地点 | 登陆点
    nouns: landfall site | 登陆地点 | 登陆点
    links: make landfall at/makes landfall at/made landfall at | 登陆
    ask: where did {} come ashore | where did the eye of {} cross the coast | at what spot did {} leave the sea | where did {} first reach land | {}从哪儿上的岸 | {}在哪里着陆的 | {}的风眼从哪段海岸进来 | {}最先扑上哪个地方
    askBack: what has blown ashore at {} | 哪些台风是从{}上岸的
    check: did {} stay out at sea | {}上岸了吗
  flooded:
    from: storm
    to: town
    names: flooded | inundated | flood_zone | 淹没地区 | 受淹城镇
    inverseNames: flooded_by | 致涝风暴
    nouns: flooded town | 受淹城镇
    links: flood/floods/flooded | swamp/swamps/swamped | 淹没
    ask: what did {} leave under water | where did streets turn to rivers in {} | which places got swamped by {} | where did homes take on water during {} | {}把哪些地方泡了 | {}来时哪儿发了大水 | {}害得哪里内涝 | {}过后哪儿成了一片汪洋
    askBack: what put {} under water | {}是被哪场风雨淹的
  magnitude:
    from: quake
    to: number
    names: magnitude | mag | mw | richter | 震级 | 里氏震级
    nouns: magnitude | 震级
    links: measure/measures/measured | 震级达到
    ask: how strong was {} | what did {} register | how big was {} on the scale | what number did seismologists give {} | {}几级 | {}有多大威力 | {}测出来是几点几 | {}震得多厉害
    check: was {} a big one | was {} above a seven | {}算强震吗 | {}有没有到六级
  depth:
    from: quake
    to: number
    names: depth_km | focal_depth | hypo_z | 震源深度 | 深度
    nouns: depth | focal depth | 震源深度
    ask: how far down was {} | how many kilometres underground did {} begin | how close to the surface was {} | how deep did {} strike | {}在地下多少公里 | {}离地表多远 | {}源头有多深 | {}是从多深的地方发出来的
    check: was {} shallow | {}是浅源的吗
  struck:
    from: quake
    to: date
    names: origin_time | occurred_at | t0 | 发震时刻 | 发生日期
    nouns: date | origin time | 发震时间
    links: strike on/strikes on/struck on | 发生于
    ask: when did {} hit | what day did the ground shake in {} | how long ago was {} | what year was {} | {}是哪天的事 | {}啥时候震的 | {}是哪一年 | {}几点开始晃的
    check: was {} recent | did {} hit at night | {}是最近的事吗 | {}是半夜发生的吗
  wind:
    from: storm
    to: number
    names: max_wind | vmax_kt | peak_gust | 最大风速 | 风力
    nouns: peak wind speed | top gust | 最大风速 | 风力
    ask: how hard did {} blow | how fast were the gusts in {} | how many knots did {} reach | how fierce was {} at its peak | {}刮得有多猛 | {}最强时每秒多少米 | {}的风有多大 | {}巅峰时刮到多少
    check: did {} top 120 knots | {}刮得猛不猛
  damage:
    from: storm
    to: number
    names: damage_usd | econ_loss | dmg | 经济损失 | 损失金额
    nouns: damage cost | economic loss | 经济损失
    ask: what was the bill for {} | how costly was {} | how much property did {} wreck | what did {} cost in dollars | {}毁了多少钱的东西 | {}刮没了几个亿 | {}让大家赔进去多少 | {}造成多大损失
    check: was {} a billion-dollar disaster | {}损失过亿了吗
  alert:
    from: storm
    to: text
    names: warning_level | alert | wrn_code | 预警等级 | 预警信号
    nouns: warning level | alert colour | 预警等级 | 预警信号
    ask: what colour did forecasters give {} | what signal was hoisted for {} | what alert went out ahead of {} | how worried were officials told to be about {} | {}挂的什么颜色 | 气象台给{}发了啥信号 | {}来之前拉的哪级警报 | {}是橙色还是红色
    check: was {} a red alert | {}发红色预警了吗
shortcuts:
  - path: fault/^fault
    nouns: same-fault earthquake | 同断层地震
    ask: what else came from the fault behind {} | {}那条带上还震过哪些
