types:
  language:
    nouns: language | tongue | 语言 | 语种
    examples: Velnic | Old Tarrasi | Upper Mokwe | 苍岭语 | 古澜语
  script:
    nouns: script | writing system | 文字 | 书写系统
    examples: Orrin Runes | Sael syllabary | Kethic Cursive | 云篆文 | 贝叶体
  family:
    nouns: language family | family | 语系 | 语族
    examples: Boreo-Tannic | Coastal Ume | 北漠语系 | 澜江语族
  region:
    nouns: region | territory | 地区 | 地方
    examples: Eskar Highlands | Port Anwe | the Tolu Islands | 白沙群岛 | 西岚州
relations:
  script:
    from: language
    to: script
    names: written_in | script | orthography | iso15924 | 书写文字 | 使用文字
    inverseNames: used_for | writes | 适用语言
    nouns: script | alphabet | 文字 | 书写系统
    links: is written in | 书写时采用
    ask: what letters does {} use | how is {} put on paper | what do I have to learn to read {} | what characters would a newspaper in {} have | {}拿什么字写 | {}写出来是哪种字 | 想读懂{}得先认什么字母 | {}落到纸上用哪套符号
    askBack: what can you write with {} | which tongues are set down in {} | {}能用来写哪些话 | 哪些语言拿{}来记
    check: can {} be written down | does {} use runes | {}能写下来吗 | {}是不是只有口语
  family:
    from: language
    to: family
    names: family | phylum | genetic_group | fam_id | 语系 | 系属
    inverseNames: members | 下属语言
    nouns: family | stock | 语系 | 系属
    backNouns: member | 成员语言
    links: belong to/belongs to/belonged to | 属于
    ask: where does {} sit on the tree | what group do linguists put {} in | which branch is {} on | how is {} classified | {}是哪一支的 | 学界把{}划到哪一类 | {}在谱系上归哪儿 | {}算哪个大家族的
    askBack: what falls under {} | {}底下有哪些话
    check: is {} an isolate | {}是孤立语言吗
  spoken:
    from: language
    to: region
    names: spoken_in | distribution | heard_in | 通行地区 | 分布
    inverseNames: vernaculars | 当地语言
    nouns: speaking area | 通行地区 | 分布区
    backNouns: local language | 当地语言
    links: is spoken in | 通行于
    ask: where would I hear {} | where can I get by with {} | where do people chat in {} | where would {} come in handy | 哪儿的人讲{} | 学了{}去哪儿用得上 | 在什么地方能听到{} | {}流行在哪一带
    askBack: what do locals talk in {} | what will I hear on the street in {} | {}的老百姓平时说啥话 | 去{}会听到什么话
  official:
    from: region
    to: language
    names: official_language | off_lang | de_jure_lang | 官方语言 | 法定语言
    inverseNames: official_in | 官方使用地区
    nouns: official language | state language | 官方语言 | 法定语言
    backLinks: is official in
    ask: what are the laws of {} drafted in | what does the government of {} do business in | which language do courts use in {} | what language are tax forms in for {} | {}的公文用什么话写 | {}政府办事讲哪种话 | 在{}打官司用什么语 | {}官面上说啥话
    askBack: where does {} have legal status | which governments work in {} | {}在哪儿有法定地位 | 哪些地方的政府用{}办公
  loans:
    from: language
    to: language
    names: borrows_from | loan_source | donor_lang | 借词来源 | 借自
    inverseNames: lends_to | 借出到
    nouns: loanword source | donor language | 借词来源
    links: borrow from/borrows from/borrowed from | 借词于
    ask: where did {} pick up its foreign words | whose vocabulary has {} helped itself to | what rubbed off on {} | which tongues left words in {} | {}里的外来词打哪儿来 | {}吸收了谁的词汇 | {}里夹着哪些话的词 | {}用词受了谁的影响
    askBack: which languages took words from {} | {}的词被哪些话拿去用了
  intelligible:
    from: language
    to: language
    mutual: true
    names: intelligible_with | mut_intel | 互通语言 | 可互通
    nouns: mutually intelligible language | 互通语言
    links: is mutually intelligible with | 互通于
    ask: what else could I follow if I knew {} | what is close enough to {} to need no interpreter | what do speakers of {} understand without lessons | what comes free with learning {} | 会{}还能听懂啥 | {}跟哪种话不用翻译就能聊 | 说{}的人和说什么的能对上话 | 学会{}等于顺带会了什么
  speakers:
    from: language
    to: number
    names: speakers | l1_pop | num_speakers | 使用人数 | 母语人口
    nouns: speaker count | number of speakers | 使用人数 | 母语人口
    ask: how many people talk {} | how many grew up with {} | how big is the community using {} | how many are left who know {} | 多少人会说{} | {}还剩几个人讲 | 从小讲{}的有多少 | 用{}的人群有多大
    check: do many people know {} | does {} have a million speakers | 讲{}的人多吗 | 会{}的有一百万人吗
  attested:
    from: language
    to: date
    names: first_attested | earliest_record | attest_yr | 最早记录时间 | 始见年代
    nouns: first attestation date | 最早记录时间
    links: is first recorded in | 始见于
    ask: how far back does {} go | when does {} first turn up in the record | when was the oldest text in {} made | since when do we have traces of {} | {}能追溯到啥时候 | {}最老的文献是哪年的 | 什么时候起有{}的记载 | {}最早出现在哪个年代
    check: is {} ancient | {}有上千年历史吗
  direction:
    from: script
    to: text
    names: direction | writing_dir | bidi | 书写方向 | 行文方向
    nouns: writing direction | 书写方向
    ask: which way does {} run | which side of the page does {} start on | how do your eyes move when reading {} | LTR or RTL for {} | {}从哪边往哪边写 | {}横着写还是竖着写 | 读{}该从哪头看起 | {}朝哪个方向排
    check: does {} go right to left | is {} vertical | {}是竖排的吗 | {}是从右往左念吗
  glyphs:
    from: script
    to: number
    names: glyph_count | n_chars | letters | 字符数 | 字母数
    nouns: character count | number of letters | 字符数 | 字母数量
    ask: how many symbols must I memorise for {} | how many signs make up {} | what is the size of the inventory of {} | how many shapes are there in {} | 学{}要背多少个符号 | {}一共几个字母 | {}全套有多少字 | 认全{}得记几个
    check: does {} have fewer than thirty signs | {}要记的符号多不多
shortcuts:
  - path: family/^family
    nouns: related language | sister language | 亲属语言
    ask: what are the cousins of {} | what shares roots with {} | {}有哪些亲戚 | 哪些话跟{}同源
