types:
  alum:
    nouns: alum | graduate | grad | former student | alumnus | 校友 | 毕业生 | 同学
    person: true
    examples: Dana Okafor | Luis Ferrante | Mei-Ling Shaw | 赵一帆 | 孙晓棠
  college:
    nouns: college | faculty | school | 学院 | 院系 | 系
    examples: Ashgrove College | School of Engineering | 经管学院 | 明德书院
  employer:
    nouns: employer | company | firm | organisation | 单位 | 公司 | 企业
    examples: Brightwell Labs | Corvid Capital | 远川科技 | 市规划院
  city:
    nouns: city | town | 城市 | 地方
    examples: Port Ellis | Marlow Springs | 江宁市 | 海川
relations:
  graduated:
    from: alum
    to: college
    names: graduated_from | alma_mater | coll_cd | 毕业院系 | 母校
    inverseNames: alumni | graduates | 毕业生
    nouns: alma mater | college | 母校 | 毕业院系
    backNouns: graduate | alum | 毕业生 | 校友
    links: graduate from/graduates from/graduated from | 毕业于
    ask: where did {} study | which college did {} graduate from | who gave {} a degree | where did {} do undergrad | {}哪个院的 | {}是哪儿毕业的 | {}当年在哪念的 | {}的文凭是哪个系发的
    askBack: who came out of {} | {}出过哪些人
  works:
    from: alum
    to: employer
    names: employer | works_at | curr_org | EMP_NM | 工作单位 | 现单位
    inverseNames: staff | employs | 在职校友
    nouns: employer | current company | 工作单位 | 东家
    backNouns: employee | staffer | 员工
    links: work at/works at/worked at | 就职于
    backLinks: employ/employs/employed | 雇用
    ask: where does {} work now | who pays the salary of {} | which firm snapped up {} | current employer for {} | {}现在在哪高就 | {}在哪上班 | {}工作单位是哪 | {}如今给哪家打工
    askBack: do we know anyone at {}, and who | who could refer me to {} | 想进{}能找谁内推 | {}里有哪些咱们的人
    check: does {} have a job | {}有工作了吗
  interned:
    from: alum
    to: employer
    names: interned_at | placement | intern_org | 实习单位 | 实习于
    nouns: internship host | placement company | 实习单位 | 实习公司
    backNouns: former intern | 实习生
    links: intern at/interns at/interned at | 实习于
    ask: where did {} intern | where was the summer placement of {} | who took {} on for work experience | internship company for {} | {}在哪实习的 | {}大三暑假去哪家干的活 | {}实习单位是啥 | {}毕业前在哪儿见习过
    askBack: who did a placement at {} | 谁去{}实习过
    check: did {} do an internship | {}实习过吗
  hq:
    from: employer
    to: city
    names: headquarters | based_in | hq_loc | 总部 | 总部所在地
    nouns: headquarters | home base | 总部所在地 | 大本营
    links: is based in | 位于
    ask: where is {} based | HQ of {} | which city is {} run out of | where's head office for {} | {}总部在哪 | {}是哪儿的公司 | {}大本营在哪个城市 | {}的老巢在哪儿
    askBack: which firms call {} home | 哪些公司把总部放在{}
  lives:
    from: alum
    to: city
    names: lives_in | residence | mail_city | 现居地 | 常住城市
    nouns: city of residence | current city | 现居地 | 常住地
    backNouns: resident | 居民
    links: live in/lives in/lived in | 住在 | 定居于
    ask: where does {} live | where did {} settle down | what city do I fly to if I want to visit {} | where's {} these days | {}现在人在哪 | {}住哪个城市 | {}在哪安的家 | 想找{}聚聚得去哪座城
    askBack: who can I look up while I'm in {} | 去{}出差能约哪些校友
    check: does {} live abroad | {}还在国内吗
  roommate:
    from: alum
    to: alum
    mutual: true
    names: roommate | roomed_with | dorm_mate | 室友 | 舍友
    nouns: roommate | roomie | 室友 | 舍友
    links: room with/rooms with/roomed with | 同住过
    ask: who shared a dorm with {} | old roommates of {} | who bunked with {} | who had to put up with {} in halls | 谁跟{}一个宿舍 | {}的室友都有谁 | {}上下铺是谁 | {}当年和谁住一屋
  class_year:
    from: alum
    to: date
    names: class_of | grad_year | yog | 毕业年份 | 届别
    nouns: graduation year | class year | 毕业年份 | 毕业时间
    links: graduate in/graduates in/graduated in | 毕业于
    ask: what class was {} | when did {} graduate | what year did {} finish | when did {} wear the cap and gown | {}哪一届的 | {}哪年毕业 | {}啥时候离校的 | {}是几几年拿的学位
    check: is {} a recent grad | {}是应届的吗
  email:
    from: alum
    to: text
    names: email | contact_addr | pref_eml | 邮箱 | 电子邮件
    nouns: email | email address | 邮箱 | 邮件地址
    ask: how do I reach {} | email for {} | where do I send the reunion invite for {} | I'd like to drop {} a line, what address | 怎么联系{} | {}邮箱多少 | 给{}的邀请函发到哪 | 想给{}写封邮件，地址是啥
    check: do we have an email for {} | {}留邮箱了吗
  given:
    from: alum
    to: number
    names: total_donated | lifetime_giving | ltg_amt | 捐赠总额 | 累计捐款
    nouns: donation total | lifetime giving | 捐赠总额 | 捐款金额
    links: donate/donates/donated | 捐了
    ask: how much has {} given | total donations from {} | what has {} chipped in over the years | how generous has {} been | {}捐了多少 | {}给母校掏过多少钱 | {}累计捐款多少 | {}这些年赞助了几万
    check: is {} a donor | {}捐过钱吗
  former_name:
    from: alum
    to: text
    names: aliases | former_name | name_at_grad | 曾用名 | 别名
    nouns: former name | maiden name | other name | 曾用名 | 原名
    ask: what was {} called back in school | former name of {} | what name is {} under in the yearbook | what did we know {} as | {}以前叫什么 | {}曾用名是啥 | {}上学那会儿用的哪个名字 | {}改名前叫啥
    check: has {} had a name change | {}改过名吗
shortcuts:
  - path: works/^works
    nouns: colleague | coworker | 同事
    ask: who works at the same place as {} | 谁跟{}在一个单位
