types:
  grant:
    nouns: grant | award | 课题 | 资助项目
    examples: Soil Carbon Pathways | GR-22-0417 | Quiet Qubits | 湿地碳汇机制研究 | 青年项目5208
  lab:
    nouns: lab | research group | 实验室 | 课题组
    examples: Soft Matter Lab | Orrin Group | Coastal Sensing Unit | 智能感知实验室 | 微纳光学课题组
  researcher:
    nouns: researcher | scientist | 研究员 | 学者
    person: true
    examples: Elin Sarraf | Marcus Odell | Anika Roux | 闻致远 | 乔若岚
  funder:
    nouns: funder | funding body | 资助机构 | 基金会
    examples: Harlow Science Trust | Northern Research Council | 明川基金会 | 省基础研究基金
relations:
  funder:
    from: grant
    to: funder
    names: funded_by | sponsor | awarding_body | agcy_cd | 资助方 | 经费来源
    inverseNames: funds | awards | 资助项目
    nouns: funder | sponsor | 资助方 | 经费来源
    backNouns: grant | 资助项目
    links: is funded by | is sponsored by | 受资助于
    backLinks: fund/funds/funded | 资助
    ask: who's paying for {} | funder of {} | who do we thank in the acknowledgements for {} | which body sponsors {} | {}谁出的钱 | {}是哪家资助的 | {}是从哪申请下来的 | {}经费来源是啥
    askBack: where does the money of {} go | {}给哪些课题拨了款
  pi:
    from: grant
    to: researcher
    names: principal_investigator | pi | led_by | CONTACT_PI | 项目负责人 | 主持人
    inverseNames: pi_on | leads | 主持项目
    nouns: principal investigator | PI | 负责人 | 主持人
    links: is led by
    backLinks: lead/leads/led | 主持
    ask: who's the PI on {} | who landed {} | whose name goes first on {} | who leads {} | {}是谁主持的 | {}谁挂帅 | {}是哪位老师申下来的 | {}负责人叫啥
    askBack: what has {} won as lead | {}牵头了哪些课题
  coi:
    from: grant
    to: researcher
    names: co_investigator | co_pi | key_personnel | OTHER_PIs | 参与人 | 项目成员
    inverseNames: co_investigator_on | 参与项目
    nouns: co-investigator | team member | 参与人 | 项目成员
    links: involve/involves/involved | 吸纳
    backLinks: collaborate on/collaborates on/collaborated on | 参与
    ask: who else is named on {} | co-investigators on {} | who's helping out with {} | apart from the lead who works on {} | {}还有谁参与 | {}成员名单 | {}里挂名的有哪些人 | 除了牵头的还有谁在做{}
    askBack: what does {} play a supporting part in | {}跟着做过哪些项目
    check: does {} have co-investigators | {}有别人参与吗
  member:
    from: researcher
    to: lab
    names: member_of | lab | grp | org_unit | 所在实验室 | 课题组
    inverseNames: members | people | 成员
    nouns: lab | group | 实验室 | 课题组
    backNouns: member | 成员
    links: is a member of | work in/works in/worked in | 就职于
    ask: which lab is {} in | where does {} have a bench | whose group meetings does {} go to | where does {} do experiments | {}是哪个组的 | {}在哪个实验室 | {}平时在哪做实验 | {}开的是哪边的组会
    askBack: who's in {} these days | {}现在都有谁
  renews:
    from: grant
    to: grant
    names: renewal_of | continues | prior_award | prev_proj_num | 前期项目 | 延续自
    inverseNames: renewed_as | 后续项目
    nouns: predecessor | prior award | 前期项目
    backNouns: renewal | 后续项目
    links: continue/continues/continued | 延续
    ask: what is {} a renewal of | what came before {} | which earlier award did {} grow out of | predecessor of {} | {}是接着哪个做的 | {}前期项目是啥 | {}的上一期叫什么 | {}由哪个课题滚动来的
    askBack: what followed on from {} | {}后面续了什么
    check: is {} a renewal | {}是延续项目吗
  amount:
    from: grant
    to: number
    names: award_amount | total_cost | oblig_amt | budget | 资助金额 | 经费
    nouns: award amount | budget | 经费 | 资助金额
    links: is worth | 获批
    ask: how much is {} worth | award amount for {} | how big is the pot on {} | what do we have to spend under {} | {}批了多少万 | {}经费多少 | {}给了多少钱 | {}总盘子多大
    check: is {} over a million | {}经费足不足
  ends:
    from: grant
    to: date
    names: end_date | project_end | pop_end | closeout_dt | 结题日期 | 截止日期
    nouns: end date | closing date | 结题日期 | 截止时间
    links: end in/ends in/ended in | 结题于
    ask: when does {} end | when does the money from {} stop | by when must we wrap up {} | end date of {} | {}啥时候结题 | {}做到哪一年 | {}的钱得在几月前花完 | {}截止日期是哪天
    check: is {} still running | {}到结题时间了吗
  abstract:
    from: grant
    to: text
    names: abstract | summary | description | ABSTRACT_TEXT | 摘要 | 研究内容
    nouns: abstract | summary | 摘要 | 研究内容
    ask: what is {} trying to find out | abstract of {} | sum up {} for me | what was promised in {} | {}研究的是啥 | {}摘要看一下 | {}想解决什么问题 | 大概讲讲{}要干嘛
    check: is {} about climate | {}跟癌症有关吗
  website:
    from: lab
    to: text
    names: website | lab_url | homepage | web_addr | 主页 | 网站
    nouns: website | home page | 主页 | 网站
    ask: website of {} | where can I read about {} online | got a link for {} | what's the URL for {} | {}主页在哪 | {}网址多少 | 上哪个网页了解{} | 求{}的链接
    check: does {} have a web page | {}有自己的网站吗
  title:
    from: researcher
    to: text
    names: job_title | rank | position | acad_rank_desc | 职称 | 职务
    nouns: job title | rank | 职称 | 头衔
    ask: job title of {} | how senior is {} | is {} a postdoc or a professor | what rank does {} hold | {}什么职称 | {}评到哪一级了 | {}是讲师还是教授 | {}头衔是啥
    check: is {} a full professor | {}评上正高了吗
shortcuts:
  - path: member/^member
    nouns: labmate | 同组成员
    ask: who shares a lab with {} | who's in the same group as {} | 谁跟{}一个组 | {}实验室里还有谁
  - path: ^pi/funder
    nouns: backer | 资助来源
    ask: who bankrolls the work of {} | where does {} get research money | {}拿的是哪儿的钱 | 哪些机构资助过{}
