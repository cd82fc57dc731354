types:
  bridge:
    nouns: bridge | viaduct | 桥 | 大桥
    examples: Kestrel Narrows Bridge | Old Tolliver Viaduct | Pont Averne | 青澜江大桥 | 望月桥
  tunnel:
    nouns: tunnel | underground crossing | 隧道 | 隧洞
    examples: Greyfell Tunnel | East Harbour Tube | 苍岭隧道 | 东湾海底隧道
  waterway:
    nouns: waterway | river | 水道 | 河流
    examples: River Ansel | Corvin Strait | 青澜江 | 白沙河
  road:
    nouns: road | highway | 公路 | 道路
    examples: Route 62 | Northern Ring Road | A417X | 临岳高速 | 滨江大道
  firm:
    nouns: firm | company | 公司 | 单位
    examples: Holt & Brandvik | Ironvale Civil | 宏川路桥 | 远岳工程局
relations:
  crosses:
    from: bridge
    to: waterway
    names: crosses | spans | feature_under | 跨越 | 所跨河流
    inverseNames: crossed_by | bridges | 跨河桥梁
    nouns: river | 所跨河流
    backNouns: bridge | 桥
    links: cross/crosses/crossed | span/spans/spanned | 横跨
    ask: what does {} cross | which river does {} span | what flows beneath {} | what water am I looking down at from {} | {}跨越哪条河 | {}横跨什么 | {}底下是啥江 | 站在{}上看到的是哪片水
    askBack: which bridges cross {} | how do I get over {} | {}上有哪些桥 | 过{}可以走哪座
  carries:
    from: bridge
    to: road
    names: carries | facility_carried | rte | 承载道路 | 所属线路
    nouns: road | 所属线路
    links: carry/carries/carried | 承载
    ask: what road does {} carry | route carried by {} | what am I driving on when I go over {} | which highway uses {} | {}承载哪条公路 | {}所属线路是什么 | {}上面跑的是哪条高速 | 走哪条路会过{}
    askBack: which bridges carry {} | what will I drive over on {} | {}沿线有哪些桥 | 跑{}要过哪几座桥
  through:
    from: road
    to: tunnel
    names: passes_through | tunnels | via_tun | 途经隧道 | 穿越
    inverseNames: on_road | 所在公路
    nouns: tunnel | 隧道
    links: pass through/passes through/passed through | 穿过
    ask: which tunnels are on {} | what does {} pass through | where does {} go underground | where will I lose daylight driving {} | {}有哪些隧道 | {}穿过什么隧道 | 开{}要钻哪几个洞 | {}在哪儿进山肚子
    askBack: which road passes through {} | what do I take to reach {} | 哪条路穿过{} | {}在哪条线上
    check: does {} ever go underground | {}要钻洞吗
  built:
    from: bridge
    to: firm
    names: built_by | contractor | main_ctr | 承建单位 | 施工方
    inverseNames: built | 承建项目
    nouns: builder | contractor | 承建方 | 施工单位
    links: is built by
    backLinks: build/builds/built | 承建 | 修建
    ask: who built {} | contractor for {} | who put up {} | whose crews poured the concrete for {} | {}是谁承建的 | {}的施工单位 | {}是哪家修起来的 | 当年{}的工程包给了谁
    askBack: what has {} built | which spans did {} put up | {}承建过哪些桥 | 哪些桥出自{}之手
  maintained:
    from: bridge
    to: firm
    names: maintained_by | maint_resp | custodian | 养护单位 | 管养方
    inverseNames: maintains | 管养桥梁
    nouns: maintainer | 养护单位
    links: is maintained by
    backLinks: maintain/maintains/maintained | 养护
    ask: who maintains {} | who handles maintenance on {} | who looks after {} | who do I call about a pothole on {} | {}由谁养护 | {}的管养单位是哪家 | {}平时归谁管 | {}栏杆坏了找谁
    askBack: what does {} maintain | which bridges are in the care of {} | {}养护哪些桥 | 哪几座桥归{}管
  span:
    from: bridge
    to: number
    names: main_span_m | longest_span | max_spn_len | 主跨 | 最大跨径
    nouns: main span | 主跨 | 跨径
    ask: how long is the main span of {} | {} longest span | how far apart are the towers of {} | what's the widest gap between supports on {} | {}主跨多少米 | {}最大跨径 | {}两座主塔隔多远 | {}中间不落墩的那段有多长
    check: is the main span of {} over a kilometre | {}主跨过千米了吗
  form:
    from: bridge
    to: text
    names: structure_type | bridge_type | struct_kind | 桥型 | 结构形式
    nouns: structure type | 桥型 | 结构形式
    ask: what type of bridge is {} | structural form of {} | what holds {} up | is {} an arch, a truss or what | {}是什么桥型 | {}用的哪种结构 | {}是悬索还是斜拉 | {}靠什么撑着
    check: is {} a suspension bridge | {}是拱桥吗
  toll:
    from: bridge
    to: number
    names: toll | toll_car | fee_amt | 通行费 | 过桥费
    nouns: toll | 通行费 | 过桥费
    ask: what's the toll on {} | {} toll for a car | what does it cost to drive over {} | how much change do I need for {} | {}通行费多少 | {}过桥费怎么收 | 走一趟{}几块钱 | 小车过{}得掏多少
    check: is {} free to cross | {}收费吗
  clearance:
    from: tunnel
    to: number
    names: height_limit | clearance_m | vert_clr | maxheight | 限高 | 净高
    nouns: height limit | clearance | 限高
    ask: what's the height limit in {} | clearance of {} | how tall a truck fits through {} | how much headroom in {} | {}限高多少 | {}净高几米 | 多高的车能进{} | 货装到多高过{}会蹭顶
    check: will a four metre lorry fit through {} | 双层巴士过得了{}吗
  length:
    from: tunnel
    to: number
    names: length_m | bore_len | tot_length | 长度 | 全长
    nouns: length | 长度 | 全长
    ask: what's the length of {} | how long is {} | how far is it from portal to portal in {} | how many miles underground is the drive through {} | {}全长多少 | {}长度几公里 | 进了{}要开多远才出来 | {}两头洞口隔多远
    check: is {} longer than five miles | {}算特长隧道吗
  opened:
    from: tunnel
    to: date
    names: opened | opening_date | in_svc_dt | 通车时间 | 启用日期
    nouns: opening date | 通车时间
    links: open in/opens in/opened in | 通车于
    ask: when did {} open | {} opening date | when did the first cars go through {} | when was the ribbon cut on {} | {}什么时候通车的 | {}启用日期 | {}从哪年开始能走 | {}是哪天剪的彩
    check: is {} open yet | {}通车了没
shortcuts:
  - path: crosses/^crosses
    nouns: alternative crossing | 同河桥梁
    ask: what other bridges cross the same water as {} | if {} is shut, how else do I get across | 跟{}跨同一条河的还有哪些 | {}封了还能走哪座桥过河
