types:
  building:
    nouns: building | structure | 建筑 | 大楼
    examples: Meridian Tower | St Anne's Library | The Glass House | 云帆大厦 | 滨江美术馆
  person:
    nouns: person | professional | 人 | 人士
    person: true
    examples: Ingrid Solberg | Tomas Reyes | Aiko Mori | 梁启川 | 沈若兰
  firm:
    nouns: firm | company | 公司 | 企业
    examples: Holt & Vane | Arcline Group | 华筑集团 | 中泰建设
  style:
    nouns: style | architectural style | 风格 | 流派
    examples: Art Deco | Brutalism | Gothic | 新古典主义 | 徽派
relations:
  architect:
    from: building
    to: person
    names: architect | designed_by | designer | arch | 建筑师 | 设计者
    inverseNames: designed | works | 设计作品
    nouns: architect | designer | 建筑师 | 设计师
    backNouns: design | work | 设计作品
    links: is designed by
    backLinks: design/designs/designed | 设计
    ask: who drew up the plans for {} | whose vision was {} | who dreamed up {} | {}出自谁的手笔 | {}的图纸是谁画的 | {}是哪位大师的作品
    askBack: what came off the drawing board of {} | show me the portfolio of {} | {}有哪些代表作 | 哪些楼出自{}之手
  engineer:
    from: building
    to: person
    names: structural_engineer | engineered_by | engineer | struct_eng | 结构工程师 | 结构负责人
    nouns: structural engineer | engineer | 结构工程师 | 总工
    links: is engineered by
    backLinks: engineer/engineers/engineered | 验算
    ask: who made sure {} stands up | who did the load calculations for {} | who worked out the frame of {} | {}的结构是谁算的 | 谁给{}做的承重 | {}的受力谁把关
    askBack: what did {} do the structure for | which frames did {} calculate | {}给哪些楼做过结构 | 哪些楼的承重是{}算的
  owner:
    from: building
    to: person
    names: owner | owned_by | landlord | titleholder | 业主 | 产权人
    inverseNames: owns | properties | 名下物业
    nouns: owner | landlord | 业主 | 产权人
    backNouns: property | 物业
    links: is owned by | belong to/belongs to/belonged to | 属于
    backLinks: own/owns/owned | 拥有 | 持有
    ask: whose property is {} | who holds the deeds to {} | who collects the rent at {} | {}是谁家的 | {}在谁名下 | {}的房东是哪位
    askBack: what real estate does {} hold | where is {} the landlord | {}名下有哪些楼 | {}手里有啥房产
  builder:
    from: building
    to: firm
    names: contractor | built_by | builder | main_contr | 施工单位 | 承建方
    inverseNames: built | projects | 承建项目
    nouns: contractor | builder | 施工单位 | 承建商
    links: is built by
    backLinks: build/builds/built | construct/constructs/constructed | 承建 | 建造
    ask: who put up {} | which outfit did the construction on {} | who won the contract for {} | {}是哪家盖的 | {}的工程包给谁了 | 哪家给{}施的工
    askBack: what has {} put up | which sites did {} work on | {}盖过哪些楼 | {}接过啥工程
  employer:
    from: person
    to: firm
    names: works_at | employer | practice | firm | 任职单位 | 所在公司
    inverseNames: staff | employs | 员工
    nouns: employer | practice | 任职单位 | 东家
    backNouns: employee | 员工
    links: work for/works for/worked for | 就职于
    backLinks: employ/employs/employed | 聘用
    ask: where does {} work | which office is {} with | who pays {} | {}在哪儿上班 | {}是哪家的人 | {}在哪高就
    askBack: who is on the payroll at {} | list the team at {} | {}里都有谁 | 谁在{}干活
  style:
    from: building
    to: style
    names: style | arch_style | in_style | movement | 建筑风格 | 风格
    nouns: style | architectural style | 风格 | 建筑流派
    backNouns: example | 代表建筑
    links: is built in the style of | 采用
    ask: what does {} look like architecturally | what school does {} follow | which movement is {} from | {}走的什么路子 | {}是哪一派的 | {}是啥式样
    askBack: where can I see {} in real life | show me something done in {} | 想看{}该去看哪栋楼 | 哪些房子是{}的
    check: is {} Gothic | is {} a modernist building | {}是哥特式的吗 | {}算不算现代派
  height:
    from: building
    to: number
    names: height | height_m | roofheight | hgt | 高度 | 建筑高度
    nouns: height | roof height | 高度 | 楼高
    links: rise to/rises to/rose to | 高达
    ask: how tall is {} | how many metres to the top of {} | how far up does {} go | {}有多高 | {}到顶多少米 | {}高几米呀
    check: is {} a skyscraper | {}高不高 | {}算摩天楼吗
  floors:
    from: building
    to: number
    names: floors | storeys | num_floors | levels | flr_cnt | 层数 | 楼层数
    nouns: floor count | number of storeys | 层数 | 楼层数
    ask: how many storeys is {} | how many levels does {} have | what is the top button in the lift at {} | {}有几层 | {}一共多少楼 | {}电梯最高到几楼
    check: is {} single-storey | {}是平房吗 | {}楼层多不多
  started:
    from: building
    to: date
    names: construction_start | groundbreaking | start_dt | begun | 开工日期 | 动工时间
    nouns: start date | groundbreaking date | 开工日期 | 动工时间
    links: is begun in | 动工于
    ask: when did they break ground on {} | when did work begin on {} | when was the first stone of {} laid | {}哪年破土的 | {}啥时候开始盖的 | {}什么时候奠基
    check: has work begun on {} | {}动工了吗 | {}开始盖了没
  completed:
    from: building
    to: date
    names: completed | year_built | completion_date | yrbuilt | 竣工日期 | 建成年份
    nouns: completion date | year of completion | 竣工日期 | 建成年份
    links: is built in | is completed in | 建成于 | 落成于
    ask: how old is {} | when was {} finished | how long has {} been standing | {}哪年盖好的 | {}楼龄多少年了 | {}啥时候完的工
    check: is {} finished yet | is {} an old building | {}盖完了没 | {}是老房子吗
shortcuts:
  - path: architect/^architect
    nouns: building by the same architect | 同一建筑师的作品
    ask: what else did the designer of {} do | 设计{}的人还设计过啥
  - path: employer/^employer
    nouns: colleague | coworker | 同事
    ask: who works alongside {} | 谁跟{}在一家公司
