types:
  paper:
    nouns: paper | article | study | 论文 | 文章
    examples: Sparse Codes for Noisy Channels | On the Origin of Tidal Flats | Learning to Forget | 图神经网络的稳定性分析 | 湿地碳汇研究
  researcher:
    person: true
    nouns: researcher | scientist | scholar | 研究者 | 学者
    examples: Wei Lin | Hannah Okoro | R. K. Menon | 何思源 | 唐静
  journal:
    nouns: journal | periodical | 期刊 | 刊物
    examples: Annals of Applied Logic | Coastal Science Letters | J. Comp. Ecol. | 计算科学学报 | 生态前沿
  institute:
    nouns: institute | lab | organisation | 机构 | 研究所
    examples: Bergmann Institute | Pacific Data Lab | 华岳研究院 | 海洋科学中心
relations:
  author:
    from: paper
    to: researcher
    names: authors | authored_by | written_by | has_author | creator | au | 作者 | 署名作者
    inverseNames: authored | publications | writes | 发表论文
    nouns: author | writer | 作者 | 署名人
    backNouns: paper | publication | 论文 | 成果
    links: is authored by | is written by | 出自
    backLinks: author/authors/authored | write/writes/wrote | 撰写 | 发表
    ask: whose work is {} | whose names are on {} | who did the research in {} | {}是谁做的 | {}上署了谁的名 | {}是哪些人写的呀
    askBack: what has {} put out | pull up the bibliography of {} | {}发过哪些文章 | {}有什么成果
  reviewer:
    from: paper
    to: researcher
    names: reviewed_by | reviewer | referee | refereed_by | peer_rev | 审稿人 | 评审
    nouns: reviewer | referee | 审稿人 | 评审人
    links: is reviewed by | is refereed by
    backLinks: review/reviews/reviewed | referee/referees/refereed | 评审 | 审
    ask: who vetted {} | who wrote the referee reports on {} | who was {} sent to for comment | {}是谁审的 | {}送给谁外审了 | 谁给{}写的审稿意见
    askBack: what was {} asked to referee | which manuscripts did {} vet | {}审过哪些稿子 | 哪些稿件经{}把关
    check: was {} peer reviewed | {}经过同行评议了吗 | {}有人审过吗
  cites:
    from: paper
    to: paper
    names: cites | references | refers_to | bibliography | refs | 引用 | 参考文献
    inverseNames: cited_by | citations | 被引
    nouns: reference | cited work | 参考文献 | 引文
    backNouns: citing paper | 施引文献
    links: cite/cites/cited | refer to/refers to/referred to | 引用 | 参考
    backLinks: is cited by
    ask: what does {} build on | what's in the bibliography of {} | which sources does {} draw on | {}引了哪些文章 | {}是在哪些工作基础上做的 | {}文末列了什么文献
    askBack: what later work mentions {} | which papers picked up on {} | 哪些文章提到了{} | {}被哪些论文引过
  journal:
    from: paper
    to: journal
    names: published_in | journal | venue | source_title | appeared_in | 发表期刊 | 期刊
    nouns: journal | venue | 发表期刊 | 出处
    backNouns: article | paper | 文章 | 论文
    links: is published in | appear in/appears in/appeared in | 发表在 | 刊登在
    backLinks: publish/publishes/published | carry/carries/carried | 刊登 | 收录
    ask: where did {} come out | who accepted {} | where can I look {} up | {}发在哪儿了 | {}投中了哪个刊 | {}是哪本杂志上的
    askBack: what ran in {} | what's in the pages of {} | {}登过什么 | {}上有哪些文章
  affiliation:
    from: researcher
    to: institute
    names: affiliation | affiliated_with | works_at | org | inst | 所属机构 | 单位
    nouns: affiliation | institution | 所属机构 | 单位
    backNouns: researcher | member | 研究人员 | 成员
    links: is affiliated with | work at/works at/worked at | 就职于
    backLinks: employ/employs/employed | 聘用
    ask: where is {} based | where does {} do research | whose payroll is {} on | {}是哪个单位的 | {}在哪儿做研究 | {}在哪高就
    askBack: who does research at {} | who's at {} | {}有哪些学者 | 谁在{}搞科研
  field:
    from: paper
    to: text
    names: field | discipline | subject_area | in_field | category | fos | 学科 | 领域
    nouns: field | discipline | 学科 | 研究领域
    links: fall under/falls under/fell under | 属于
    ask: what branch of science is {} | what area does {} sit in | is {} physics or chemistry | {}是哪个方向的 | {}算文科还是理科 | {}归到哪一门学问
    check: is {} a biology paper | {}是医学方面的吗 | {}算计算机类的吗
  keyword:
    from: paper
    to: text
    names: keywords | topic | has_keyword | index_terms | tags | kw | 关键词 | 主题词
    nouns: keyword | topic | index term | 关键词 | 主题
    links: is about | is tagged with | 讨论 | 研究
    ask: what is {} about | what does {} look into | what terms would find {} | {}研究的是啥 | {}主要讲什么 | 搜什么词能搜到{}
    check: is {} about climate | {}跟深度学习有关吗 | {}谈到气候了吗
  submitted:
    from: paper
    to: date
    names: submitted | received_on | submission_date | recv_dt | datesubmitted | 投稿日期 | 收稿日期
    nouns: submission date | date received | 投稿日期 | 收稿日期
    links: is submitted on | 投稿于
    ask: when was {} sent in | when did the editors get {} | when did {} go out for review | {}啥时候投的 | 编辑部哪天收到{}的 | {}投出去多久了
    check: was {} sent in this year | {}投出去了吗 | {}是今年投的吗
  published:
    from: paper
    to: date
    names: year | pub_date | published_on | issued | pubyear | 发表时间 | 发表年份
    nouns: publication date | year | 发表时间 | 发表年份
    links: is published in | 发表于
    ask: when did {} appear | how recent is {} | what year is {} from | {}是哪年发的 | {}什么时候见刊 | {}是多久以前的文章
    check: is {} recent | is {} in print yet | {}是新文章吗 | {}见刊了没
  citations:
    from: paper
    to: number
    names: citation_count | times_cited | n_citation | cited_by_count | tc | 被引次数 | 引用量
    nouns: citation count | number of citations | 被引次数 | 引用量
    ask: how influential is {} | how often is {} cited | how much attention did {} get | {}被引了多少次 | {}影响力有多大 | 多少人引过{}
    check: is {} highly cited | {}是高被引吗 | 引{}的人多不多
  impact:
    from: journal
    to: number
    names: impact_factor | jif | if_5yr | citescore | impact | 影响因子 | 期刊分值
    nouns: impact factor | impact score | 影响因子 | 分值
    ask: how prestigious is {} | how highly is {} regarded | what does {} score | {}几分 | {}档次怎么样 | {}分量如何
    check: is {} a top journal | {}是顶刊吗 | {}水不水
shortcuts:
  - path: ^author/author
    nouns: co-author | collaborator | 合作者 | 合著者
    ask: who has {} published with | who shares a byline with {} | {}和谁一起发过文章 | 谁跟{}合作过
  - path: author/^author
    nouns: paper by the same authors | 同作者论文
    ask: what else have the people behind {} published | 写{}的人还发过什么
