types:
  magazine:
    nouns: magazine | periodical | 杂志 | 刊物
    examples: Field & Lantern | Urban Thread | The Tinkerer | 慢生活月刊 | 格物志
  issue:
    nouns: issue | number | 单期杂志 | 期次
    examples: Tinkerer No. 88 | Urban Thread Spring Special | 格物志第42期 | 慢生活十周年特刊
  feature:
    nouns: article | feature | 文章 | 稿件
    examples: The Last Ferryman | Why We Mend | 小城里的修表匠 | 一粒米的旅程
  person:
    nouns: person | figure | 人 | 人物
    person: true
    examples: Greta Solway | Idris Penn | 唐以宁 | 韩见秋
relations:
  magazine:
    from: issue
    to: magazine
    names: issue_of | mag_id | parent_title | 所属杂志 | 刊名
    inverseNames: issues | back_numbers | 各期
    nouns: magazine | 所属杂志
    backNouns: issue | back number | 过刊
    links: is an issue of | 属于
    ask: which title is {} from | what masthead is on {} | what do I subscribe to for more like {} | {} belongs to which mag | {}是哪本杂志的 | {}是什么刊的一期 | {}顶上印的啥刊名 | 订哪本才会收到{}
    askBack: show me the archive of {} | {}都出过哪几期
  ran:
    from: feature
    to: issue
    names: ran_in | printed_in | iss_ref | 刊载于 | 所在期
    inverseNames: toc | contents | 本期目录
    nouns: issue | 刊载期
    backNouns: article | 文章
    links: run in/runs in/ran in | 刊登于
    backLinks: carry/carries/carried | 刊登
    ask: which copy do I need for {} | where was {} printed | which back number has {} | where did {} appear | {}登在哪期 | 想看{}得买哪一本 | {}是在哪期上发的 | {}要翻哪册才有
    askBack: what's inside {} | {}里有啥可看的
  byline:
    from: feature
    to: person
    names: byline | words_by | contrib | 撰稿人 | 署名
    inverseNames: clips | filed | 发表文章
    nouns: writer | 撰稿人 | 作者
    backNouns: article | 稿件
    links: is written by | 出自
    backLinks: write/writes/wrote | 撰写
    ask: who filed {} | whose name is on {} | who did the reporting for {} | who got paid for writing {} | {}谁执笔 | {}是谁供的稿 | {}署的谁的名 | {}的稿费该给谁
    askBack: what has {} had printed | {}发过哪些稿
  cover:
    from: issue
    to: person
    names: cover_star | on_cover | cvr_subj | 封面人物 | 封面
    inverseNames: covers | fronted | 登封期次
    nouns: cover star | 封面人物
    backLinks: front/fronts/fronted | 登上
    ask: whose face is on {} | who's on the front of {} | who posed for {} | who is that staring out from {} | {}封面是谁 | {}请谁拍的封 | {}外皮上那人是谁 | 谁上了{}
    askBack: which covers has {} landed | {}上过哪些封面
    check: is anyone pictured on the front of {} | {}封面上有人吗
  editor:
    from: magazine
    to: person
    names: editor_in_chief | eic | edited_by | 主编 | 总编辑
    inverseNames: edits | 主编刊物
    nouns: editor | editor-in-chief | 主编 | 总编
    links: is edited by
    backLinks: edit/edits/edited | 主编
    ask: who runs {} | who decides what goes in {} | who's at the top of the masthead of {} | who has the last word at {} | {}谁当家 | {}发什么稿谁说了算 | {}编辑部的头儿是谁 | {}由谁终审
    askBack: which title does {} run | {}在管哪本刊
  sister:
    from: magazine
    to: magazine
    mutual: true
    names: sister_title | stablemate | sibling_pub | 姊妹刊 | 兄弟刊物
    nouns: sister magazine | stablemate | 姊妹刊
    ask: what else is in the same stable as {} | which titles are siblings of {} | what's the companion to {} | which mag is twinned with {} | {}跟哪本是一家的 | 和{}同门的刊有哪些 | {}有啥配套的刊 | 哪本和{}是姐妹
    check: does {} have a companion title | {}有兄弟刊吗
  frequency:
    from: magazine
    to: text
    names: frequency | freq_cd | pub_cycle | 刊期 | 出版周期
    nouns: frequency | 出版周期
    ask: how often does {} come out | how long between copies of {} | weekly or monthly for {} | how regularly would {} land on my mat | {}多久出一本 | {}是周刊还是月刊 | {}隔多长时间来一期 | 订了{}多久送一回
    check: is {} a weekly | {}每个月都出吗
  circulation:
    from: magazine
    to: number
    names: circulation | circ | avg_copies | 发行量 | 期发量
    nouns: circulation | 发行量
    ask: how many copies does {} shift | how widely is {} read | what reach does {} have | how many people buy {} | {}一期卖多少本 | {}销路有多大 | 多少人在订{} | {}每回能发几万册
    check: is {} niche | {}卖得动吗
  onsale:
    from: issue
    to: date
    names: on_sale | street_dt | pubdate | 出刊日期 | 上市日
    nouns: release date | 出刊日期
    links: is released on | 出版于
    ask: when does {} hit newsstands | when is {} out | from what day can I pick up {} | what date did {} arrive in shops | {}几号上摊 | {}啥时候能买到 | {}哪天出的 | 报刊亭什么时候到{}
    check: is {} out yet | {}出了没
  theme:
    from: issue
    to: text
    names: theme | cover_line | focus | 本期主题 | 专题
    nouns: theme | focus | 主题 | 专题
    links: focus on/focuses on/focused on | 聚焦
    ask: what's {} all about | what does {} dig into | what ties {} together | big topic in {} | {}主要聊啥 | {}做的什么选题 | {}围绕什么展开 | {}主打哪个话题
    check: is {} about travel | {}是讲吃的吗
  page:
    from: feature
    to: number
    names: start_page | pg | folio | 页码 | 起始页
    nouns: page number | starting page | 页码
    ask: where do I flip to for {} | what page is {} on | how far in is {} | page for {} | {}在第几页 | 看{}翻到哪 | {}从哪页开始 | {}排在多少页
    check: is {} near the front | {}排得靠前吗
shortcuts:
  - path: ^magazine/cover
    nouns: past cover star | 历期封面人物
    ask: who has been on the front of {} | 都有谁上过{}的封面
  - path: ran/magazine
    ask: which magazine ran {} | {}是哪家杂志登的
