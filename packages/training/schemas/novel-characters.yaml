types:
  character:
    nouns: character | figure | person | 人物 | 角色 | 人
    person: true
    examples: Edmund Thrale | Miss Lavinia Crewe | Old Pask | 沈秋白 | 柳三娘
  novel:
    nouns: novel | book | story | 小说 | 书 | 故事
    examples: The Salt Widow | Winter at Harrowgate | 长街旧梦 | 渡口人家
  setting:
    nouns: place | setting | locale | 地方 | 地点 | 场景
    examples: Thrale Hall | Little Emberton | 青石镇 | 沈家大院
relations:
  appears:
    from: character
    to: novel
    names: appears_in | in_book | src_work | 出场作品 | 出处
    inverseNames: characters | dramatis_personae | 登场人物
    nouns: book | source novel | 出处 | 出场作品
    backNouns: character | 人物 | 角色
    links: appear in/appears in/appeared in | 出现在 | 出自
    ask: what's {} from | which novels does {} appear in | where have I read about {} | what do I pick up for more of {} | {}是哪本书里的 | {}出自哪部小说 | 看哪本能看到{} | {}在哪些故事里露过面
    askBack: who do we meet in {} | {}里都写了谁
  narrator:
    from: novel
    to: character
    names: narrator | told_by | pov | 叙述者 | 视角人物
    nouns: narrator | viewpoint character | storyteller | 叙述者 | 讲述人
    links: is narrated by | is told by
    backLinks: narrate/narrates/narrated | 讲述 | 叙述
    ask: who tells {} | through whose eyes do we see {} | who is the "I" in {} | who narrates {} | {}是谁的视角 | {}里的“我”是谁 | {}由谁来叙述 | {}是借谁的口讲的
    askBack: which story does {} tell | 哪本书是用{}的口吻写的
  loves:
    from: character
    to: character
    names: loves | in_love_with | love_interest | 爱慕 | 心上人
    inverseNames: admirers | loved_by | 爱慕者
    nouns: love interest | crush | sweetheart | 心上人 | 意中人 | 白月光
    backNouns: admirer | suitor | 爱慕者 | 追求者
    links: love/loves/loved | pine for/pines for/pined for | 喜欢 | 暗恋
    ask: who does {} love | who has {} fallen for | who does {} carry a torch for | who can't {} stop thinking about | {}喜欢谁 | {}心里装的是谁 | {}看上哪个了 | {}到底爱的是谁啊
    askBack: who's sweet on {} | 谁对{}有意思
    check: is {} in love | {}有喜欢的人吗
  killer:
    from: character
    to: character
    names: killed_by | murderer | slain_by | 凶手 | 死于
    inverseNames: killed | victims | 杀害
    nouns: killer | murderer | 凶手 | 杀害者
    backNouns: victim | 受害者 | 刀下鬼
    links: is killed by | 命丧于
    backLinks: kill/kills/killed | murder/murders/murdered | 杀死 | 害死
    ask: who kills {} | who did {} in | spoil it for me, at whose hands does {} die | who bumped off {} | {}是谁杀的 | {}死在谁手里 | 剧透一下，谁要了{}的命 | 对{}下毒手的是哪个
    askBack: whose blood is on the hands of {} | {}手上有谁的命
    check: does {} get murdered | {}是被人害死的吗
  enemy:
    from: character
    to: character
    mutual: true
    names: enemy_of | nemesis | feuds_with | 仇敌 | 对头
    nouns: enemy | nemesis | foe | 仇人 | 死对头 | 宿敌
    links: feud with/feuds with/feuded with | 敌对于
    ask: who is {} at war with | enemies of {} | who has bad blood with {} | who is {} always clashing with | {}跟谁不对付 | {}的死对头是谁 | 谁和{}结了梁子 | {}与谁势不两立
    check: does {} have enemies | {}有仇家吗
  sequel:
    from: novel
    to: novel
    names: sequel | followed_by | next_vol | 续作 | 下一部
    inverseNames: sequel_to | prev_vol | 前作
    nouns: sequel | follow-up | 续作 | 续篇
    backNouns: previous book | 前作 | 上一部
    links: is followed by | 后接
    ask: what comes after {} | sequel to {} | just finished {}, what next | where does the story pick up after {} | {}下一部是啥 | 看完{}接着看哪本 | {}的续作叫什么 | {}后面的事写在哪本里
    askBack: what do I need to read before {} | {}前面那本是啥
    check: does {} have a sequel | {}有续篇吗
  set_in:
    from: novel
    to: setting
    names: set_in | setting | locn | 故事地点 | 背景地
    nouns: setting | backdrop | 故事发生地 | 背景地
    links: is set in | take place in/takes place in/took place in | 发生在
    ask: where is {} set | where does it all happen in {} | setting of {} | where does {} take the reader | {}写的是哪儿的事 | {}发生在什么地方 | {}背景放在哪 | {}的故事在哪展开
    askBack: which stories unfold in {} | 哪些小说写到{}的事
  alias:
    from: character
    to: text
    names: aliases | also_called | alt_names | 别名 | 化名
    nouns: alias | nickname | assumed name | 别名 | 化名 | 小名 | 诨号
    links: is also called | 又叫
    ask: what else is {} called | aliases of {} | I keep losing track, what names does {} go under | how do the others address {} | {}还有啥叫法 | {}用过什么化名 | 书里别人都怎么喊{} | {}小名叫啥
    check: does {} use a false name | {}有别名吗
  age:
    from: character
    to: number
    names: age | age_at_start | yrs_old | 年龄 | 出场年龄
    nouns: age | 年龄 | 岁数 | 年纪
    ask: how old is {} | age of {} | how young is {} meant to be | how many years has {} lived when we first meet | {}多大 | {}出场时几岁 | {}年龄是多少 | {}啥岁数了
    check: is {} a child | {}成年了吗
  job:
    from: character
    to: text
    names: occupation | trade | occ | 职业 | 身份
    nouns: occupation | job | line of work | 职业 | 行当 | 营生
    links: work as/works as/worked as | 担任
    ask: what does {} do for a living | occupation of {} | how does {} earn a crust | what's the job {} has | {}是干啥的 | {}靠什么吃饭 | {}什么职业 | {}做的哪一行
    check: is {} a doctor | {}是当官的吗
  debut:
    from: character
    to: number
    names: first_chapter | intro_ch | debut_chap | 首次出场章节 | 登场回目
    nouns: first chapter | debut chapter | 出场章节 | 登场回目
    ask: which chapter does {} turn up in | how far in do we meet {} | first chapter with {} | how long do I have to read before {} shows up | {}第几章出场 | {}到哪一回才露面 | 要看到多少章才有{} | {}首次登场是第几回
    check: is {} there from chapter one | {}一开头就出场了吗
shortcuts:
  - path: loves/^loves
    nouns: love rival | 情敌
    ask: who is after the same person as {} | 谁跟{}喜欢同一个人
