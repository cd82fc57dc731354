types:
  philosopher:
    nouns: philosopher | thinker | sage | theorist | 哲学家 | 思想家 | 哲人 | 先贤
    person: true
    examples: Theron of Kalyx | Ilse Brandvold | Emeric Vauth | 公孙衡 | 陆守拙
  school:
    nouns: school | school of thought | movement | camp | 学派 | 流派 | 门派
    examples: Limenism | the Harbour Circle | New Quietism | 守一学派 | 澄心学
  concept:
    nouns: concept | idea | notion | doctrine | 概念 | 学说 | 观点 | 主张
    examples: the Empty Witness | soft necessity | 知止论 | 两行说
  treatise:
    nouns: treatise | text | book | work | 著作 | 论著 | 书
    examples: On Thresholds | Letters on Doubt | 问心录 | 明理十篇
relations:
  teacher:
    from: philosopher
    to: philosopher
    names: teacher | studied_under | pupil_of | magister | 老师 | 师承
    inverseNames: taught | pupils | 门生
    nouns: teacher | mentor | 老师 | 恩师 | 业师
    backNouns: pupil | student | disciple | 学生 | 门生 | 弟子
    links: study under/studies under/studied under | 师从 | 受业于
    backLinks: teach/teaches/taught | 教
    ask: who taught {} | at whose feet did {} sit | who did {} learn it all from | teacher of {} | {}是谁教出来的 | {}出自谁的门下 | {}的老师是哪位 | {}年轻时跟谁念的书
    askBack: who came to learn from {} | {}带出过哪些人
  criticised:
    from: philosopher
    to: philosopher
    names: criticised | argued_against | refutes | contra | 批判对象 | 驳斥
    inverseNames: critics | attacked_by | 批评者
    nouns: target of criticism | target | 批判对象 | 批评对象
    backNouns: critic | detractor | 批评者 | 反对者
    links: criticise/criticises/criticised | attack/attacks/attacked | 批判 | 反驳
    ask: who did {} criticise | who did {} have a go at | whose arguments did {} try to tear down | who got it all wrong according to {} | {}批判过谁 | {}怼过哪些人 | {}看不上谁的说法 | {}写文章驳的是谁
    askBack: who took issue with {} | who had a bone to pick with {} | 谁跟{}唱反调 | {}挨过谁的骂
  school:
    from: philosopher
    to: school
    names: school | tradition | adherent_of | ism | 学派 | 所属流派
    inverseNames: adherents | followers | 代表人物
    nouns: school | tradition | 学派 | 流派
    backNouns: adherent | follower | 代表人物 | 信奉者
    links: subscribe to/subscribes to/subscribed to | 信奉 | 属于
    ask: which camp is {} in | what school does {} belong to | what kind of thinker was {} | which -ism goes with {} | {}算哪一家的 | {}是什么学派 | {}走的哪个路数 | 一般把{}归到哪一派
    askBack: who are the big names in {} | {}都有哪些人物
    check: was {} a sceptic | {}算儒家吗
  offshoot:
    from: school
    to: school
    names: offshoot_of | derived_from | parent_school | src_trad | 源流 | 母学派
    inverseNames: branches | gave_rise_to | 分支
    nouns: parent school | source tradition | 源头 | 母学派
    backNouns: offshoot | branch | 分支 | 支派
    links: derive from/derives from/derived from | 源自 | 脱胎于
    ask: what did {} grow out of | what is {} an offshoot of | where do the roots of {} lie | which older movement did {} split from | {}是从哪派分出来的 | {}的源头是什么 | {}往上追是哪一家 | {}由什么演变而来
    askBack: what sprang from {} | {}后来分成了哪几支
  wrote:
    from: treatise
    to: philosopher
    names: author | written_by | attrib_to | auth_id | 作者 | 撰者
    inverseNames: wrote | writings | 著述
    nouns: author | writer | 作者 | 著者
    backNouns: treatise | work | 著作 | 作品
    links: is written by | is attributed to | 出自
    backLinks: write/writes/wrote | 写 | 撰写
    ask: who wrote {} | whose pen is behind {} | who is {} by | who do we have to thank for {} | {}谁写的 | {}出自何人之手 | {}作者是哪位 | {}是谁留下来的
    askBack: what should I read by {} | {}留下了什么书
  introduced:
    from: concept
    to: treatise
    names: introduced_in | first_source | locus | 出处 | 首见于
    inverseNames: introduces | key_ideas | 提出概念
    nouns: source | source text | 出处 | 原典
    backNouns: key idea | 核心概念
    links: is introduced in | 首见于
    backLinks: introduce/introduces/introduced | 提出
    ask: where does {} first show up | which book introduced {} | what do I cite for {} | where can I read about {} in the original | {}最早见于哪本书 | {}出处是哪 | 引用{}该注哪部书 | 想看{}的原文去翻什么
    askBack: what's new in {} | {}里提出了哪些说法
  definition:
    from: concept
    to: text
    names: definition | gloss | meaning | defn | 定义 | 释义
    nouns: definition | meaning | gist | 定义 | 含义
    ask: what does {} mean | explain {} like I'm five | define {} | what's {} all about | {}是啥意思 | {}怎么定义 | 用大白话讲讲{} | {}到底在说什么
  born:
    from: philosopher
    to: date
    names: born | birth_year | dob | b_yr | 生年 | 出生日期
    nouns: birth date | year of birth | 生年 | 出生日期
    links: is born in | 生于
    ask: when was {} born | birthday of {} | what year did {} come into the world | when did the life of {} begin | {}哪年生的 | {}是何年生人 | {}什么时候出生 | {}生辰是哪天
    check: was {} born before 1800 | {}是公元前出生的吗
  chapters:
    from: treatise
    to: number
    names: chapters | n_sections | chap_ct | 篇数 | 章数
    nouns: chapter count | number of sections | 篇数 | 章节数
    ask: how many chapters in {} | how long is {} | how many parts is {} split into | how much is there to get through in {} | {}一共几篇 | {}分多少章 | {}篇幅多大 | 读完{}要啃多少节
    check: is {} a short read | {}篇幅长不长
  language:
    from: treatise
    to: text
    names: language | orig_lang | written_in | 原文语言 | 语种
    nouns: original language | language | 原文语言 | 语种
    links: is written in | 使用
    ask: what language is {} in | what would I need to learn to read {} untranslated | what is {} translated from | original tongue of {} | {}是用什么文写的 | {}原文啥语言 | 读{}原版得会哪门外语 | {}是从什么文翻过来的
    check: is {} in Latin | {}是希腊文的吗
shortcuts:
  - path: teacher/^teacher
    nouns: fellow pupil | 同门
    ask: who shared a teacher with {} | 谁跟{}是一个老师教的
  - path: introduced/wrote
    nouns: originator | 提出者
    ask: who came up with {} | {}是谁想出来的
