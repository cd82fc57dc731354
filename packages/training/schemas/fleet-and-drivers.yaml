types:
  vehicle:
    nouns: vehicle | truck | van | 车辆 | 车
    examples: Van 27 | Unit T-408 | Reefer 9 | 12号厢货 | 冷藏车03
  driver:
    nouns: driver | person | 司机 | 驾驶员
    person: true
    examples: Stan Okoro | Bea Lindqvist | Raul Tennant | 赵守成 | 马晓峰
  trip:
    nouns: trip | run | 行程 | 运输任务
    examples: TRP-66012 | Tuesday Coast Run | Night Haul 5 | 早班三号线 | 任务单0831
  depot:
    nouns: depot | yard | 车场 | 场站
    examples: Ashby Yard | South Ring Depot | Terminal 2 | 东环车场 | 港口场站
relations:
  driver:
    from: trip
    to: driver
    names: driven_by | driver | drv_id | operator1 | 司机 | 当班驾驶员
    inverseNames: drove | trips | 出车记录
    nouns: driver | 司机 | 驾驶员
    backNouns: trip | 行程
    links: is driven by | 派给
    backLinks: drive/drives/drove | 跑 | 执行
    ask: who drove {} | who was behind the wheel on {} | driver for {} | who did dispatch give {} to | {}是谁跑的 | {}司机是哪位 | {}派给哪个师傅了 | {}谁握的方向盘
    askBack: what runs has {} done | {}跑过哪几趟
    check: has {} got a driver yet | {}派人了吗
  vehicle:
    from: trip
    to: vehicle
    names: vehicle | uses_unit | veh_no | tractor_id | 执行车辆 | 用车
    inverseNames: trips | used_on | 行驶记录
    nouns: vehicle | truck | 车辆 | 用车
    backNouns: journey | 行程
    links: use/uses/used | 使用
    ask: which vehicle did {} use | what went out on {} | truck for {} | what did they load up for {} | {}用的哪辆车 | {}开的是哪台 | {}安排了什么车辆 | {}的货是哪部拉的
    askBack: what jobs has {} been out on | {}出过哪些任务
  origin:
    from: trip
    to: depot
    names: origin | departs_from | from_loc | orig_cd | 始发站 | 起点
    inverseNames: departures | 始发任务
    nouns: origin | starting point | 起点 | 始发站
    backNouns: departure | 始发任务
    links: leave from/leaves from/left from | 始发于
    ask: where does {} set off from | origin of {} | which yard loads {} | what's the starting point for {} | {}从哪发车 | {}起点是哪 | {}在哪装的货 | {}打哪儿出来的
    askBack: what goes out of {} | 从{}发出的有哪几趟
  destination:
    from: trip
    to: depot
    names: destination | arrives_at | to_loc | dest_cd | 目的地 | 终点
    inverseNames: arrivals | 到达任务
    nouns: destination | end point | 终点 | 目的地
    backNouns: arrival | 到达任务
    links: end at/ends at/ended at | is bound for | 开往
    ask: where is {} headed | destination of {} | where does {} unload | which yard is expecting {} | {}往哪儿去 | {}终点在哪 | {}到哪卸货 | {}目的地是哪个场站
    askBack: what's inbound to {} | 哪些任务要到{}
  home:
    from: vehicle
    to: depot
    names: home_depot | garaged_at | domicile | base_yd | 所属车场 | 停放场站
    nouns: home depot | base | 所属车场
    backNouns: vehicle | 车辆
    links: is garaged at | is based at | 停放在
    ask: where does {} park overnight | home depot of {} | which yard does {} belong to | where do I return {} | {}晚上停哪 | {}是哪个车场的 | {}用完还到哪 | {}收车回哪儿
    askBack: what's parked at {} | {}有哪些车
  plate:
    from: vehicle
    to: text
    names: plate | registration | reg_no | VRM | 车牌号 | 号牌
    nouns: number plate | registration | 车牌号 | 牌照
    ask: plate on {} | what's the reg of {} | what do I give the gatehouse so they let {} in | licence plate for {} | {}车牌多少 | {}挂的什么牌 | 给门卫报{}的哪个号 | {}牌照号是啥
    check: does {} have foreign plates | {}是本地牌吗
  odometer:
    from: vehicle
    to: number
    names: mileage | odometer | odo_km | last_meter_rdg | 里程 | 表显里程
    nouns: mileage | odometer reading | 里程数 | 总里程
    ask: what's on the clock of {} | mileage of {} | how far has {} gone in its life | how many miles has {} racked up | {}跑了多少公里了 | {}里程多少 | {}表上是几万 | {}总共开了多远
    check: is {} high mileage | {}过十万公里了吗
  service:
    from: vehicle
    to: date
    names: next_service | service_due | nxt_pm_dt | 下次保养 | 保养到期日
    nouns: next service date | 下次保养日期
    ask: when is {} due a service | when does {} go into the shop | next oil change for {} | what date is the next service on {} | {}啥时候该保养 | {}下回几号进厂 | {}哪天要换机油 | {}保养排在什么时间
    check: is {} overdue for a service | {}该保养了吗
  licence:
    from: driver
    to: text
    names: licence_class | license_type | dl_cls | CDL | 准驾车型 | 驾照类型
    nouns: licence class | license type | 准驾车型 | 驾照类型
    ask: what is {} allowed to drive | licence class of {} | what kind of license does {} hold | how big a rig can {} legally take | {}拿的什么本 | {}准驾车型是啥 | {}能开哪类车 | {}驾照是A几
    check: can {} drive an artic | {}能开大货吗
  mobile:
    from: driver
    to: text
    names: mobile | cell | phone_no | mob1 | 手机号 | 联系电话
    nouns: mobile number | phone | 手机号 | 电话
    ask: how do I reach {} on the road | mobile for {} | what number do I text {} on | I need to phone {} so what's the number | {}手机号多少 | 路上怎么联系{} | 找{}打哪个号 | {}电话给我一个
    check: do we have a cell number for {} | 有{}的手机号吗
shortcuts:
  - path: ^vehicle/driver
    nouns: past driver | 历任司机
    ask: who has driven {} | who's taken {} out | 谁开过{} | {}都经过哪些师傅的手
