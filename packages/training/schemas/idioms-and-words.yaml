types:
  idiom:
    nouns: idiom | saying | expression | 成语 | 俗语
    examples: salt the kettle | a goose in the belfry | counting other people's rain | 隔雾数舟 | 借灯寻火
  word:
    nouns: word | term | 词 | 单词
    examples: lantern | glimmerish | threshold | 踌躇 | 灯火
  language:
    nouns: language | tongue | 语言 | 语种
    examples: Old Vaskic | Middle Terran | Lowland Sarric | 古岚语 | 北原语
relations:
  meaning:
    from: idiom
    to: text
    names: meaning | definition | gloss | def_txt | 释义 | 含义
    nouns: meaning | definition | 意思 | 释义
    links: mean/means/meant | 表示
    ask: what does {} mean | define {} | someone said {} to me, what were they getting at | {} in plain English | {}什么意思 | {}的释义 | 别人跟我说{}是想表达啥 | {}用大白话怎么讲
    check: is {} about money | {}是形容人着急的吗
  tone:
    from: idiom
    to: text
    names: connotation | tone | polarity | 感情色彩 | 褒贬
    nouns: connotation | tone | 感情色彩
    ask: what's the connotation of {} | what tone does {} carry | how does {} come across | is {} praise or a dig | {}的感情色彩是什么 | {}是褒义还是贬义 | {}是夸人还是损人 | {}听着是好话还是坏话
    check: is {} an insult | should I be offended by {} | {}是贬义吗 | {}能用来夸人吗
  example:
    from: idiom
    to: text
    names: example | usage_example | eg_sent | 例句 | 用例
    nouns: example sentence | 例句
    ask: give me an example of {} | example sentence for {} | show {} in use | how would I work {} into a conversation | {}的例句 | 给{}举个例子 | 用{}造个句 | {}放到话里怎么说
    check: is there a sample sentence for {} | {}有例句吗
  synonym:
    from: idiom
    to: idiom
    mutual: true
    names: synonym | syn | same_sense_as | 近义 | 近义成语
    nouns: synonym | 近义词
    links: is synonymous with | 近似于
    ask: synonyms for {} | what is synonymous with {} | what's another way to say {} | I've used {} twice already, what can I swap in | {}的近义词 | {}有哪些近义成语 | {}还能换成什么说法 | 作文里{}用太多了，拿啥替
    check: does {} have a synonym | {}有意思相近的说法吗
  antonym:
    from: idiom
    to: idiom
    mutual: true
    names: antonym | opposite_of | ant | 反义 | 反义成语
    nouns: antonym | opposite | 反义词
    links: is the opposite of | contrast with/contrasts with/contrasted with
    ask: antonym of {} | what's the opposite of {} | what says the reverse of {} | flip {} on its head and you get which saying | {}的反义词是啥 | {}有哪些反义成语 | {}反过来怎么说 | 哪句话跟{}正好唱反调
    check: does {} have an opposite | {}有反义词吗
  uses:
    from: idiom
    to: word
    names: contains_word | keywords | lemma_ids | 包含词 | 关键词
    inverseNames: appears_in | idioms | 相关成语
    nouns: key word | 关键词
    backNouns: idiom | 成语
    links: contain/contains/contained | 包含
    ask: which words does {} contain | key words in {} | what do I look {} up under | break {} down into its pieces | {}包含哪些词 | {}的关键词是啥 | {}拆开是哪几个词 | 查{}该翻哪个词条
    askBack: which idioms contain {} | sayings with {} in them | 包含{}的成语 | 带{}的说法有哪些
  root:
    from: word
    to: word
    names: derived_from | etymon | root | 词源 | 词根
    inverseNames: derivatives | 派生词
    nouns: root | etymon | 词根 | 源词
    backNouns: derivative | 派生词
    links: derive from/derives from/derived from | 派生自
    ask: what is {} derived from | root of {} | which older word gave us {} | what did {} grow out of | {}的词根是什么 | {}派生自哪个词 | {}是从哪个词变来的 | {}的前身是啥
    askBack: what derives from {} | which words are built on {} | {}有哪些派生词 | 从{}变出了哪些词
  borrowed:
    from: word
    to: language
    names: borrowed_from | donor_lang | loan_src | 借自 | 来源语言
    inverseNames: loanwords | 借出词
    nouns: source language | 来源语言
    backNouns: loanword | 借词
    links: is borrowed from | 借自
    ask: what language is {} borrowed from | source language of {} | whose speakers did we get {} from | which tongue gave us {} | {}借自什么语言 | {}的来源语言 | {}是从哪种话传进来的 | {}原本是哪国话
    askBack: what was borrowed from {} | which words do we owe to {} | 哪些词借自{} | {}给我们留下了什么词
    check: is {} a loanword | {}是外来词吗
  sound:
    from: word
    to: text
    names: pronunciation | ipa | pron | pinyin | 读音 | 音标
    nouns: pronunciation | 读音 | 发音
    links: is pronounced | 读作
    ask: how is {} pronounced | {} pronunciation | how do you say {} out loud | I've only ever seen {} written, what does it sound like | {}的读音 | {}怎么发音 | {}咋念 | {}我只会写，嘴上该怎么说
    check: is {} stressed on the first syllable | {}是念第四声吗
  attested:
    from: word
    to: date
    names: first_attested | earliest_use | first_cit_yr | 首见年代 | 最早用例时间
    nouns: date of first use | 首见年代
    links: is first attested in | 首见于
    ask: when is {} first attested | earliest use of {} | since when have people been saying {} | when did {} turn up in print | {}首见于何时 | {}最早用例是哪年 | 人们啥时候开始说{}的 | {}是哪个年代冒出来的
    check: is {} a recent coinage | {}是新词吗 | 古人也说{}吗
  freq:
    from: word
    to: number
    names: frequency | freq_pm | zipf | 词频 | 使用频率
    nouns: frequency | 词频 | 使用频率
    ask: what's the frequency of {} | how frequent is {} | how often do people actually say {} | how common is {} | {}词频多少 | {}使用频率多高 | {}有多常见 | 平时多久能碰上一回{}
    check: is {} rare | {}生僻吗 | {}常用吗
shortcuts:
  - path: root/^root
    nouns: cognate | 同根词
    ask: what shares a root with {} | words in the same family as {} | {}的同根词有哪些 | 哪些词跟{}是一家子
