types:
  book:
    nouns: book | title | novel | 书 | 图书 | 小说
    examples: The Salt Road | A Year Without Clocks | Notes on Leaving | Ember | 山那边的人 | 长夜将尽
  writer:
    person: true
    nouns: writer | person | author | 作家 | 人
    examples: Mara Quill | J. P. Halloran | Ines Duarte | 林知远 | 苏晚
  publisher:
    nouns: publisher | press | publishing house | 出版社 | 出版商
    examples: Heron Press | Blackthorn & Sons | Little Owl Books | 远帆出版社 | 青禾书局
  genre:
    nouns: genre | category | 体裁 | 类别
    examples: mystery | science fiction | memoir | 武侠 | 散文
relations:
  author:
    from: book
    to: writer
    names: written_by | author | writer | has_author | authorname | 作者 | 著者
    inverseNames: wrote | author_of | books | 著作
    nouns: author | writer | 作者 | 著者
    backNouns: book | work | 作品 | 著作
    links: is written by | is by | 出自
    backLinks: write/writes/wrote | pen/pens/penned | 写 | 创作
    ask: who is behind {} | whose book is {} | whose name is on the cover of {} | {}是哪位写的呀 | {}出自谁的手笔 | {}是谁的大作
    askBack: what can I read by {} | anything from the pen of {} | {}都出过啥书 | {}笔下有哪些作品
  translator:
    from: book
    to: writer
    names: translated_by | translator | has_translator | trans | rendered_by | 译者 | 翻译
    inverseNames: translated | translations | 译作
    nouns: translator | 译者 | 翻译者
    backNouns: translation | 译作 | 译著
    links: is translated by
    backLinks: translate/translates/translated | 翻译 | 译
    ask: who put {} into English | whose translation is {} | who did the English version of {} | {}是谁翻的 | {}的中文版是谁译的 | {}用的是谁的译本
    askBack: what has {} put into English | show me translations from {} | {}翻过哪些书 | {}有什么译本
    check: is {} a translation | {}是翻译过来的吗 | {}有译本吗
  publisher:
    from: book
    to: publisher
    names: published_by | publisher | imprint | pub_house | issued_by | 出版社 | 出版方
    inverseNames: publishes | catalogue | 出版物
    nouns: publisher | imprint | 出版社 | 出版方
    backNouns: title | publication | 出版物 | 图书
    links: is published by | come out with/comes out with/came out with
    backLinks: publish/publishes/published | put out/puts out/put out | 出版 | 推出
    ask: who brought {} out | which house has {} on its list | who prints {} | {}是哪家出的 | {}是哪个社的书 | 哪家印的{}
    askBack: what's on the list at {} | what has come out from {} | {}出过什么 | {}家有哪些书
  genre:
    from: book
    to: genre
    names: genre | has_genre | in_category | shelf | book_type | 体裁 | 分类
    nouns: genre | kind | category | 体裁 | 类型
    links: is shelved under | belong to/belongs to/belonged to | 属于
    ask: what sort of book is {} | which shelf does {} go on | what kind of read is {} | {}是哪一类书 | {}算什么类型的 | {}该放哪个书架
    askBack: got any {} to read | what counts as {} | 有没有{}类的书 | 来几本{}
    check: is {} fiction | is {} a whodunit | {}是小说吗 | {}算不算科幻
  keyword:
    from: book
    to: text
    names: keywords | has_tags | subject | tagged_with | topic | kw | 关键词 | 主题
    nouns: keyword | tag | subject | 关键词 | 主题 | 标签
    links: is about | is tagged with | deal with/deals with/dealt with | 讲述 | 涉及
    ask: what is {} about | what themes come up in {} | give me a few words that describe {} | {}讲的是什么 | {}写的是哪方面的事 | 用几个词概括一下{}
    check: is {} about war | {}跟爱情有关吗 | {}是讲历史的吗
  published:
    from: book
    to: date
    names: pub_date | published_in | publication_year | release_year | firstpublished | 出版日期 | 出版年
    nouns: publication date | publication year | 出版日期 | 出版年份
    links: is published in | come out in/comes out in/came out in | 出版于
    ask: when did {} come out | how old is {} | when did {} hit the shelves | {}是哪年出的 | {}啥时候上市的 | {}问世多久了
    check: is {} a recent book | is {} out yet | {}是新书吗 | {}出了没有
  language:
    from: book
    to: text
    names: language | in_language | lang | written_in | lang_code | 语言 | 语种
    nouns: language | original language | 语言 | 语种
    links: is written in | is available in
    ask: what tongue is {} in | what do I need to speak to read {} | is {} in English or French | {}是用什么文写的 | {}是中文的还是英文的 | 看{}得懂哪门外语
    check: is {} in English | {}是中文书吗 | {}是不是外文的
  rating:
    from: book
    to: number
    names: rating | avg_rating | stars | score | has_rating | 评分 | 星级
    nouns: rating | score | 评分 | 得分
    links: is rated | score/scores/scored
    ask: how good is {} | how many stars does {} get | what do readers make of {} | {}口碑怎么样 | {}能打几分 | 读者觉得{}如何
    check: is {} any good | is {} worth reading | {}好看吗 | {}值不值得读
  reviews:
    from: book
    to: number
    names: num_reviews | ratings_count | votes | review_cnt | has_votes | 评价人数 | 评论数
    nouns: number of reviews | vote count | 评价人数 | 评论数
    ask: how many people rated {} | how widely reviewed is {} | how popular is {} | 多少人给{}打过分 | {}有多火 | {}攒了多少条书评
    check: is {} well known | have many people reviewed {} | {}热门吗 | 评价{}的人多不多
  pages:
    from: book
    to: number
    names: pages | page_count | num_pages | pp | extent | 页数 | 篇幅
    nouns: page count | length | 页数 | 篇幅
    ask: how long is {} | how many pages does {} run to | how thick is {} | {}有多厚 | {}一共多少页 | {}有多长啊
    check: is {} a long read | is {} a slim volume | {}厚不厚 | {}是大部头吗
  city:
    from: publisher
    to: text
    names: hq_city | based_in | headquarters | location | office | 所在地 | 总部
    nouns: headquarters | home city | 所在地 | 总部
    links: is based in | 位于
    ask: where is {} | where does {} operate from | where do I find the offices of {} | {}在哪个城市 | {}开在哪儿 | {}在什么地方办公
    check: is {} a London firm | {}在北京吗 | {}是本地的吗
shortcuts:
  - path: author/^author
    nouns: book by the same author | 同作者的书
    ask: what else did the author of {} write | more from whoever wrote {} | 写{}的人还写过啥 | 还有哪些书和{}是一个人写的
  - path: ^author/author
    nouns: co-author | writing partner | 合著者
    ask: who has {} written books with | 谁和{}一起写过书
