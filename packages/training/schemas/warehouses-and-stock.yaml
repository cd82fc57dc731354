types:
  lot:
    nouns: lot | batch | 批次 | 货
    examples: LOT-5528 | Pallet K19 | B240611 | 六月第三批 | 批次A0917
  bin:
    nouns: bin | slot | 库位 | 货位
    examples: A-03-2 | Rack 14 Top | Cold Bay 6 | 东区三排二层 | 暂存位07
  warehouse:
    nouns: warehouse | depot | 仓库 | 仓
    examples: Eastmarsh DC | Kelder Depot | Hub 4 | 临江一号仓 | 西郊冷链仓
  item:
    nouns: item | SKU | 货品 | 物料
    examples: Oat Drink 1L | Nitrile Gloves M | SKU-40092 | 五层纸箱 | 冷冻虾仁
relations:
  stored:
    from: lot
    to: bin
    names: stored_in | bin | putaway_loc | LGPLA | 所在库位 | 货位号
    inverseNames: holds | contents | 存放批次
    nouns: bin | storage slot | 库位 | 存放位置
    backNouns: lot | 在库批次
    links: is stored in | sit in/sits in/sat in | 存放在
    backLinks: hold/holds/held | 放着
    ask: which bin is {} in | where did they put {} | where do I pick {} from | what shelf has {} | {}在哪个库位 | {}搁哪儿了 | 去哪个架子上拿{} | {}上架到什么位置了
    askBack: what's sitting in {} | contents of {} | {}上堆的是啥 | {}放了哪几批
    check: has {} been put away | {}上架了没
  site:
    from: bin
    to: warehouse
    names: warehouse | in_warehouse | whse | site_cd | 所属仓库 | 仓库编码
    inverseNames: bins | has_slot | 下设库位
    nouns: warehouse | site | 所属仓库
    backNouns: bin | 库位
    links: is inside | 位于
    backLinks: contain/contains/contained | 设有
    ask: which warehouse is {} in | what building has {} | which site do I go to for {} | depot for {} | {}是哪个仓的 | {}在哪栋库房里 | 找{}得跑哪个点 | {}属于哪个仓库
    askBack: list the slots at {} | {}里划了哪些货位
  item:
    from: lot
    to: item
    names: item | sku | lot_of | MATNR | 物料编码 | 货品
    inverseNames: lots | batches | 库存批次
    nouns: item | product | 货品 | 物料
    backNouns: batch | 批次
    links: consist of/consists of/consisted of | 装着
    ask: what's packed in {} | which SKU is {} | if I open {} what will I find | item on {} | {}里头是啥东西 | {}对应哪个物料 | {}拆开是什么 | {}装的什么货品
    askBack: which batches of {} do we hold | {}现在有哪几批
  feeds:
    from: warehouse
    to: warehouse
    names: replenished_from | supplying_dc | upstream_wh | src_whs | 补货仓 | 上级仓
    inverseNames: replenishes | feeds | 下游仓
    nouns: supplying warehouse | upstream depot | 补货仓 | 上级仓
    backNouns: downstream depot | 下游仓
    links: is replenished from | draw from/draws from/drew from | 补货自
    backLinks: replenish/replenishes/replenished | 供货给
    ask: who tops up {} | where is {} replenished from | when {} runs low where do the trucks come from | what's upstream of {} | {}从哪补货 | {}缺货了找哪个仓调 | {}的上级仓是哪个 | 谁给{}供货
    askBack: which sites depend on {} | {}往哪些仓分货
  substitute:
    from: item
    to: item
    mutual: true
    names: interchangeable_with | substitute | alt_sku | equiv | 替代料 | 可互换
    nouns: substitute | equivalent | 替代料 | 替代品
    links: is interchangeable with | 可替代
    ask: what can I ship in place of {} | substitutes for {} | we're out of {} so what else works | what is {} interchangeable with | {}没了拿什么顶 | {}有哪些替代料 | 啥能跟{}通用 | {}可以换成哪个发
    check: is there a stand-in for {} | {}有东西能代替吗
  qty:
    from: lot
    to: number
    names: quantity | qty | on_hand | QOH | 数量 | 结存
    nouns: quantity | unit count | 数量 | 结存数
    ask: how many units are in {} | qty of {} | how much of {} is left | what should I count for {} | {}还剩多少 | {}数量报一下 | {}账上有几件 | {}盘出来应该是几箱
    check: is {} used up | is {} running low | {}发完了吗 | {}还够不够
  expiry:
    from: lot
    to: date
    names: expiry_date | best_before | exp_dt | BBD | 有效期至 | 失效日期
    nouns: expiry date | best-before date | 有效期 | 到期日
    links: expire on/expires on/expired on | 过期于
    ask: when does {} expire | how long will {} keep | when do we have to bin {} | expiry on {} | {}啥时候过期 | {}能放到哪天 | {}最迟几号得清掉 | {}有效期到几月
    check: has {} gone off | is {} still in date | {}过期没 | {}是不是临期了
  received:
    from: lot
    to: date
    names: received_on | gr_date | inbound_ts | rcvd | 入库日期 | 收货时间
    nouns: receipt date | arrival date | 入库日期 | 收货时间
    links: is received on | 入库于
    ask: when did {} come in | what day was {} received | since when has {} been lying here | when did we unload {} | {}哪天入库的 | {}啥时候到的 | {}是几号卸的车 | 查{}收货时间
    check: did {} arrive today | {}是这周到的吗
  address:
    from: warehouse
    to: text
    names: address | street_addr | ship_to_line1 | ADDR_1 | 地址 | 收货地址
    nouns: address | street address | 地址 | 收货地址
    links: is located at | 坐落在
    ask: address of {} | what do I put in the satnav for {} | where should the lorry go to reach {} | what street is {} on | {}地址发我 | 去{}导航到哪 | {}在哪条路上 | 往{}寄东西写什么地址
    check: is {} on Harbour Road | {}在开发区吗
  capacity:
    from: bin
    to: number
    names: capacity | max_pallets | cap_qty | MaxLoad | 容量 | 最大存放量
    nouns: capacity | maximum load | 容量 | 存放上限
    ask: how much fits in {} | capacity of {} | how many pallets can {} take | what's the most I can stack in {} | {}能放多少 | {}容量多大 | {}最多码几托 | {}塞满是多少件
    check: can {} take four pallets | {}放得下三托吗
shortcuts:
  - path: stored/site
    nouns: holding warehouse | 所在仓库
    ask: which depot has {} | which site would ship {} | {}压在哪个仓 | {}得从哪个仓发
  - path: ^item/stored
    nouns: pick location | 拣货位
    ask: where do we keep {} | which shelves have {} | {}都放在哪些架子上 | 拣{}去哪
