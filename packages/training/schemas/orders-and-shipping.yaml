types:
  order:
    nouns: order | purchase | 订单 | 单子
    examples: SO-48213 | Order 7731 | PO2024-0916 | 订单20240518 | DD88301
  customer:
    nouns: customer | buyer | 客户 | 顾客
    person: true
    examples: Nadia Brandt | Tom Okafor | 周雨桐 | 马建军
  carrier:
    nouns: carrier | courier | 快递公司 | 承运商
    examples: SwiftParcel | Blue Heron Freight | 迅达快递 | 中联物流
  city:
    nouns: city | town | 城市 | 地方
    examples: Leeds | Porto | San Antonio | 成都 | 宁波
relations:
  buyer:
    from: order
    to: customer
    names: placed_by | customer | ordered_by | cust_id | billto | 下单人 | 买家
    inverseNames: placed | orders | 下单
    nouns: buyer | purchaser | 下单人 | 买家
    backNouns: order | purchase | 订单
    links: is placed by | is paid for by
    backLinks: place/places/placed | pay for/pays for/paid for | 下 | 购买
    ask: who is footing the bill for {} | whose account is {} on | who checked out {} | {}是谁买的 | {}谁掏的钱 | 哪位拍下了{}
    askBack: what has {} bought | pull up the shopping history for {} | {}都买过啥 | 查下{}下过哪些单
  recipient:
    from: order
    to: customer
    names: recipient | ship_to | consignee | addressed_to | rcpt | 收件人 | 收货人
    nouns: recipient | consignee | 收件人 | 收货人
    backNouns: incoming parcel | 待收包裹
    links: is addressed to | 寄给
    backLinks: receive/receives/received | sign for/signs for/signed for | 签收
    ask: who is {} for | whose name is on the label of {} | who should the driver hand {} to | {}是给谁的 | {}到了谁来取 | {}要交到谁手上
    askBack: what is on its way to {} | which parcels is {} waiting for | {}在等哪些包裹 | 有哪些件是给{}的
  carrier:
    from: order
    to: carrier
    names: carrier | shipped_via | ship_via | courier | has_shipper | 承运商 | 快递公司
    inverseNames: delivers | shipments | 承运
    nouns: carrier | courier | 承运商 | 快递公司
    backNouns: shipment | 运单
    links: is shipped by | is carried by | 走
    backLinks: deliver/delivers/delivered | carry/carries/carried | 承运 | 配送
    ask: whose van is {} on | which firm is bringing {} | how is {} being sent | {}发的什么快递 | {}哪家送 | {}走的哪家物流啊
    askBack: what did we hand over to {} | what is on the trucks of {} | 哪些单交给{}了 | {}手上有哪些件
  destination:
    from: order
    to: city
    names: destination | ship_city | deliver_to | dest | tocity | 目的地 | 收货城市
    nouns: destination | delivery city | 目的地 | 收货城市
    links: is shipped to | go to/goes to/went to | 发往 | 寄到
    ask: where is {} headed | where will {} end up | {} is bound for where | {}往哪儿寄 | {}要送去哪 | {}最后到哪个地方
    askBack: what is bound for {} | anything heading to {} | 哪些货要去{} | 往{}发的有哪几单
  home:
    from: customer
    to: city
    names: lives_in | city | home_city | resides | addr_city | 所在城市 | 居住地
    nouns: home city | place of residence | 居住地 | 所在城市
    backNouns: resident | 居民
    links: live in/lives in/lived in | 住在
    ask: where is home for {} | where is {} based | what town is {} from | {}家在哪 | {}是哪儿的人 | {}平时住哪儿啊
    askBack: who do we have in {} | who calls {} home | {}那边有哪些顾客 | 谁家在{}
  ordered:
    from: order
    to: date
    names: order_date | placed_on | created_at | orderdt | purchased | 下单时间 | 订购日期
    nouns: order date | purchase date | 下单时间 | 订购日期
    links: is placed on | is ordered in | 下单于
    ask: when did {} come in | what day was {} bought | how far back does {} date | {}是哪天买的 | {}啥时候拍的 | {}几号下的
    check: was {} bought this week | {}是今天买的吗 | {}是不是上个月下的
  delivered:
    from: order
    to: date
    names: delivered_on | delivery_date | arrived_at | dlv_dt | received | 送达时间 | 签收日期
    nouns: delivery date | arrival date | 送达时间 | 签收日期
    links: is delivered on | arrive on/arrives on/arrived on | 送达于
    ask: when did {} get there | what day did {} turn up | when did {} reach the door | {}哪天到的 | {}啥时候送到的呀 | {}几号到手的
    check: has {} arrived yet | did {} get there before Friday | {}到了没 | {}送到了吗
  total:
    from: order
    to: number
    names: total | order_amt | grand_total | total_eur | amountdue | 总金额 | 实付款
    nouns: total | amount | 总金额 | 实付金额
    links: come to/comes to/came to | 合计
    ask: how much was {} altogether | what is the damage on {} | what was charged for {} | {}一共多少钱 | {}花了多少 | {}总共付了几块
    check: is {} a big spend | did {} top 200 dollars | {}花得多吗 | {}满三百了没
  freight:
    from: order
    to: number
    names: freight | shipping_fee | postage | ship_cost_usd | delivery_charge | 运费 | 邮费
    nouns: shipping fee | postage | 运费 | 邮费
    ask: how much does it cost to send {} | what do I pay to get {} delivered | how much extra for posting {} | 寄{}要多少钱 | {}快递费几块 | {}送上门得加多少
    check: does {} ship free | {}包邮吗 | 寄{}贵不贵
  status:
    from: order
    to: text
    names: status | order_state | stage | fulfilment_status | stat_cd | 状态 | 订单状态
    nouns: status | state | 状态 | 进度
    links: is marked as | 处于
    ask: what is happening with {} | how far along is {} | any update on {} | {}到哪一步了 | {}现在啥情况 | {}处理得怎么样了
    check: has {} been cancelled | is {} still pending | {}取消了吗 | {}发货了没有
shortcuts:
  - path: ^buyer/carrier
    ask: which couriers have handled purchases by {} | who delivers what {} buys | {}买的东西都是哪家送的 | {}下单一般走什么快递
  - path: buyer/^buyer
    nouns: same-buyer order | 同一买家的订单
    ask: what else did the person behind {} buy | 买{}的人还下过哪些单
