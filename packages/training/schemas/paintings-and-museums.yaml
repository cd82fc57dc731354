types:
  painting:
    nouns: painting | picture | artwork | 画作 | 画 | 作品
    examples: Woman with a Blue Jug | Harbour at Dusk | Study No. 7 | 秋山行旅图 | 荷塘清晓
  painter:
    person: true
    nouns: painter | artist | 画家 | 艺术家
    examples: Pieter van Aalst | Odile Renard | Sofia Brandt | 沈墨白 | 顾云林
  museum:
    nouns: museum | gallery | 博物馆 | 美术馆
    examples: Harwick Gallery | Musée Delorme | The Corliss Collection | 江南美术馆 | 西岭博物院
  movement:
    nouns: movement | school | 流派 | 画派
    examples: Impressionism | Baroque | Cubism | 岭南画派 | 超现实主义
  city:
    nouns: city | town | 城市 | 地方
    examples: Antwerp | Lyon | Boston | 苏州 | 西安
relations:
  painter:
    from: painting
    to: painter
    names: painted_by | artist | creator | attributed_to | made_by | 作者 | 画家
    inverseNames: painted | works | oeuvre | 画作
    nouns: painter | artist | creator | 作者 | 绘制者
    backNouns: painting | work | 画作 | 作品
    links: is painted by | is attributed to | 出自
    backLinks: paint/paints/painted | create/creates/created | 画 | 绘制
    ask: whose brush is behind {} | who did {} | whose signature is on {} | {}是谁的手笔 | {}是哪位画的 | {}落的是谁的款
    askBack: show me something by {} | what did {} leave behind | {}有哪些传世之作 | {}都画过些啥
  museum:
    from: painting
    to: museum
    names: held_by | collection | housed_in | on_display_at | current_loc | 收藏机构 | 馆藏地
    inverseNames: holds | holdings | exhibits | 藏品
    nouns: holding museum | home | 收藏机构 | 馆藏地
    backNouns: holding | exhibit | 藏品 | 展品
    links: hang in/hangs in/hung in | is kept at | 藏于
    backLinks: hold/holds/held | display/displays/displayed | 收藏 | 展出
    ask: where can I see {} | who has {} now | where did {} end up | {}现在挂在哪儿 | 去哪里能看到{}的真迹 | {}在哪个馆
    askBack: what's on the walls at {} | what is there to see in {} | {}有什么可看的 | {}里挂着哪些画
  movement:
    from: painter
    to: movement
    names: movement | school | associated_with | art_style | in_movement | 流派 | 画派
    nouns: movement | school | style | 流派 | 画派
    backNouns: exponent | member | 代表画家
    links: belong to/belongs to/belonged to | is associated with | 属于
    ask: what style did {} work in | which camp was {} in | how do art historians class {} | {}是哪一派的 | {}走的什么画风 | {}算哪个路数
    askBack: who are the big names of {} | who painted in the manner of {} | {}有哪些代表人物 | 搞{}的都有谁
    check: was {} an Impressionist | {}是印象派吗 | {}算不算现代派
  influence:
    from: painter
    to: painter
    names: influenced_by | inspired_by | follower_of | influences | infl | 受影响于 | 师法
    inverseNames: influenced | followers | 影响了
    nouns: influence | inspiration | 效法对象 | 灵感来源
    backNouns: follower | 追随者
    links: is influenced by | 借鉴 | 效法
    backLinks: influence/influences/influenced | inspire/inspires/inspired | 影响 | 启发
    ask: who did {} look up to | whose work shaped {} | who does {} owe a debt to | {}受谁影响 | {}学的是谁的画法 | {}身上有谁的影子
    askBack: who followed in the footsteps of {} | who did {} leave a mark on | 谁受了{}的启发 | 后来谁在学{}
  city:
    from: museum
    to: city
    names: city | located_in | location | in_city | addr_town | 所在城市 | 所在地
    nouns: city | location | 所在城市 | 所在地
    backNouns: museum | 博物馆
    links: is in | is located in | 位于 | 坐落在
    ask: where is {} | where do I travel to visit {} | whereabouts is {} | {}在哪儿 | 逛{}得去哪个城市 | {}建在什么地方
    askBack: where can I see art in {} | what galleries does {} have | {}有哪些馆可以逛 | 在{}去哪看画
  made:
    from: painting
    to: date
    names: year | date_created | painted_in | inception | completed | 创作年代 | 创作时间
    nouns: date | year of completion | 创作年代 | 创作时间
    links: is painted in | date from/dates from/dated from | 作于
    ask: how old is {} | when was {} finished | what period is {} from | {}是哪年画的 | {}有多少年头了 | {}是什么朝代的
    check: is {} modern | is {} over a century old | {}是古画吗 | {}年代久远吗
  acquired:
    from: painting
    to: date
    names: acquired | accession_date | acq_year | purchased_on | dateacquired | 入藏时间 | 收购日期
    nouns: acquisition date | accession year | 入藏时间 | 收购日期
    links: is acquired in | 入藏于
    ask: when did the museum get {} | since when has {} been in the collection | when was {} bought | {}是哪年进馆的 | 馆里什么时候收的{} | {}买来多久了
    check: is {} a recent purchase | {}是新收的吗 | {}是去年才进馆的吗
  medium:
    from: painting
    to: text
    names: medium | material | technique | made_with | support | 材质 | 媒介
    nouns: medium | technique | 材质 | 画种
    links: is done in | is made with | 采用
    ask: what is {} painted with | is {} oil or watercolour | what is {} made of | {}是用什么画的 | {}是绢本还是纸本 | {}用的啥颜料
    check: is {} an oil painting | is {} on canvas | {}是油画吗 | {}是不是水墨的
  subject:
    from: painting
    to: text
    names: depicts | subject | motif | keywords | shows | iconography | 题材 | 描绘对象
    nouns: subject | motif | theme | 题材 | 主题
    links: depict/depicts/depicted | show/shows/showed | 描绘
    ask: what is {} a picture of | what's going on in {} | what do you see in {} | {}画的是什么 | {}上面有啥 | {}表现了什么内容
    check: is {} a portrait | {}画的是风景吗 | {}里有人物吗
  value:
    from: painting
    to: number
    names: value_usd | estimate | price | appraised_at | insuredvalue | 估价 | 价值
    nouns: value | estimated price | 估价 | 价值
    links: is valued at | is worth | 价值
    ask: how much is {} worth | what would {} fetch at auction | how much for {} | {}值多少钱 | {}能拍到什么价 | 买下{}得花多少
    check: is {} valuable | is {} worth millions | {}值钱吗 | {}贵不贵
  visitors:
    from: museum
    to: number
    names: annual_visitors | attendance | footfall | visitors_yr | numvisits | 年客流量 | 参观人数
    nouns: attendance | visitor count | 客流量 | 参观人数
    links: attract/attracts/attracted | 接待
    ask: how busy is {} | how many people go to {} a year | what crowds does {} draw | {}一年有多少人去 | {}人气怎么样 | 多少人逛过{}
    check: is {} crowded | {}人多吗 | {}挤不挤
shortcuts:
  - path: painter/^painter
    nouns: work by the same painter | 同一画家的作品
    ask: what else did the artist behind {} paint | 画{}的人还画过什么
  - path: ^painter/museum
    ask: where can I see works by {} | which museums own a piece by {} | 去哪儿能看到{}的画 | 哪些馆藏有{}的作品
    nouns: exhibiting museum | 作品收藏馆
