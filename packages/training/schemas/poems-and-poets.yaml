types:
  poem:
    nouns: poem | verse | 诗 | 诗作 | 诗篇
    examples: Ode to a Shut Gate | Low Tide at Marlby | Letter in Frost | 秋江夜泊寄友 | 雨后过南村
  poet:
    nouns: poet | writer | 诗人 | 作者
    person: true
    examples: Edith Larkmoor | Tomas Avery Finch | 柳含章 | 顾南溪
  anthology:
    nouns: anthology | collection | 诗集 | 选本
    examples: A Book of Small Hours | Voices of the Fen | 松窗集 | 百家清吟
  school:
    nouns: school | movement | 诗派 | 流派
    examples: the Harbour Poets | New Plainism | 竹溪派 | 白石诗社
relations:
  poet:
    from: poem
    to: poet
    names: poet | by | attributed_to | auth | 作者 | 撰者
    inverseNames: poems | wrote | 诗作
    nouns: author | poet | 作者
    backNouns: poem | 诗作
    links: is written by | 出自
    backLinks: write/writes/wrote | 写 | 作
    ask: whose lines are {} | who gave us {} | who do I credit when quoting {} | from whose pen is {} | {}谁写的来着 | {}是何人所作 | {}是谁的句子 | 引用{}该署谁的名
    askBack: give me something by {} | {}有啥传世的
    check: is {} anonymous | {}是无名氏写的吗
  addressee:
    from: poem
    to: poet
    names: addressed_to | recipient | sent_to | 赠予 | 寄赠对象
    nouns: addressee | recipient | 受赠人 | 寄赠对象
    links: is addressed to | 赠给
    ask: who is the you in {} | who is {} speaking to | who was {} meant for | who got {} in the post | {}是写给谁的 | {}里的君指谁 | {}送的是哪位 | {}是在对谁说话
    askBack: which verses were sent to {} | 别人给{}写过哪些诗
  reply:
    from: poem
    to: poem
    names: reply_to | answers | in_response_to | 唱和原作 | 所和之诗
    inverseNames: replies | answered_by | 和诗
    nouns: prompting poem | 原唱
    backNouns: reply | answer poem | 和诗
    links: respond to/responds to/responded to | 应和
    ask: what is {} answering | which poem prompted {} | what does {} talk back to | what came first in the exchange with {} | {}和的是哪首 | {}步的是哪首的韵 | {}是回哪一篇的 | 哪首诗引出了{}
    askBack: what was written back to {} | {}后来有哪些和作
    check: is {} an answer to another poem | {}是唱和之作吗
  collected:
    from: poem
    to: anthology
    names: collected_in | appears_in | src_vol | 收录于 | 出处
    inverseNames: contents | includes | 收录篇目
    nouns: source collection | 出处
    links: appear in/appears in/appeared in | 见于
    backLinks: include/includes/included | 收录
    ask: which book has {} | where can I find {} in print | what should I borrow to read {} | what volume is {} from | {}哪本书里有 | {}被选进了哪部集子 | 想读{}该翻哪本 | {}是从哪儿摘的
    askBack: what made it into {} | {}里都选了哪几首
  school:
    from: poet
    to: school
    names: movement | school | assoc_with | 流派 | 所属诗派
    inverseNames: members | adherents | 代表诗人
    nouns: school | movement | 流派
    backNouns: member | 成员 | 代表人物
    links: belong to/belongs to/belonged to | 属于
    ask: which camp is {} in | what circle did {} move in | what group do critics put {} with | which ism fits {} | {}算哪一派 | {}走的哪一路 | 文学史把{}归到哪拨 | {}是哪个圈子的
    askBack: who are the big names of {} | {}都有哪几位
  friend:
    from: poet
    to: poet
    mutual: true
    names: friend_of | close_to | knows | 诗友 | 交游
    nouns: friend | companion | 好友 | 诗友
    links: is friends with | 结交
    ask: who did {} hang out with | who was {} close to | who went drinking with {} | whose company did {} keep | {}跟谁要好 | {}常和谁来往 | 谁和{}交情深 | {}爱找谁喝酒
    check: was {} a loner | {}有知己吗
  form:
    from: poem
    to: text
    names: form | verse_form | poem_typ | 体裁 | 诗体
    nouns: form | verse form | 体裁 | 诗体
    ask: what kind of poem is {} | what pattern does {} follow | how is {} structured | is {} a sonnet or what | {}是绝句还是律诗 | {}按什么格式写的 | {}算哪种诗 | {}是几言的
    check: is {} free verse | is {} a haiku | {}是七律吗 | {}算现代诗吗
  opening:
    from: poem
    to: text
    names: first_line | incipit | line1 | 首句 | 起句
    nouns: first line | opening | 首句 | 开头
    links: begin with/begins with/began with | 起笔于
    ask: how does {} start | get me started on reciting {} | what words open {} | remind me how {} goes at the top | {}头一句是啥 | {}怎么起头的 | 背{}给我提个头 | {}上来先说什么
  lines:
    from: poem
    to: number
    names: line_count | n_lines | ln | 行数 | 句数
    nouns: line count | length | 行数 | 句数
    ask: how long is {} | how much is there to memorise in {} | how many lines does {} run to | lines in {} | {}一共几句 | {}有多长 | 默写{}要写几行 | {}要背多少句
    check: is {} a short one | {}长不长
  died:
    from: poet
    to: date
    names: died | dod | death_yr | 卒年 | 逝世日期
    nouns: date of death | 卒年
    links: die in/dies in/died in | 卒于
    ask: when did {} pass away | when did we lose {} | until what year did {} live | when did the life of {} end | {}哪年没的 | {}活到哪一年 | {}何时离世 | {}是啥时候走的
    check: is {} still alive | {}还在世吗
  printed:
    from: anthology
    to: date
    names: first_printed | pub_yr | issued | 刊行年份 | 成书时间
    nouns: publication date | 刊行年份
    links: is published in | 刊行于
    ask: when did {} come out | when did {} go to press | what year is the first edition of {} | since when has {} been in print | {}哪年印的 | {}啥时候问世的 | {}最早的刻本是哪年 | {}是何时出的
    check: is {} a recent book | {}是民国以前出的吗
shortcuts:
  - path: ^poet/collected
    ask: which books carry poems by {} | 哪些集子选了{}的诗
