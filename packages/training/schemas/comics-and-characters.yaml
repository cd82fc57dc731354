types:
  comic:
    nouns: comic | comic book | manga | 漫画 | 漫画书
    examples: Night Heron | The Iron Orchard | Tales from Gutter City | 星海拾荒者 | 少年剑客行
  character:
    person: true
    nouns: character | hero | 角色 | 人物
    examples: Captain Ember | The Grey Moth | Doctor Null | 赤焰侠 | 小狐阿九
  creator:
    person: true
    nouns: creator | cartoonist | 创作者 | 漫画家
    examples: Jo Kessler | Kenji Arata | Lucia Ferro | 夏木 | 陈墨鱼
  team:
    nouns: team | faction | group | 团队 | 阵营
    examples: The Dawn Patrol | League of Ash | Omega Seven | 七星盟 | 暗影议会
relations:
  appears:
    from: character
    to: comic
    names: appears_in | featured_in | appearances | in_comic | seen_in | 登场作品 | 出场漫画
    inverseNames: characters | features | 登场角色
    nouns: comic | appearance | 登场作品 | 出场漫画
    backNouns: character | 角色 | 人物
    links: appear in/appears in/appeared in | 出现在 | 登场于
    backLinks: feature/features/featured
    ask: where does {} show up | what do I read to see {} | what is {} from | {}是哪部里的 | {}在哪儿出过场 | 看什么能看到{}
    askBack: who's in {} | who turns up in {} | {}里都有谁 | {}讲的是哪些人
  writer:
    from: comic
    to: creator
    names: written_by | writer | story_by | script | scripter | 编剧 | 原作
    nouns: writer | scriptwriter | 编剧 | 原作者
    backNouns: story | 编剧作品
    links: is written by
    backLinks: write/writes/wrote | script/scripts/scripted | 编写 | 写
    ask: who plotted {} | whose story is {} | who did the words for {} | {}的故事是谁编的 | {}剧情出自谁手 | 谁给{}写的脚本
    askBack: what stories has {} told | what did {} plot | {}编过哪些故事 | 哪些脚本是{}写的
  artist:
    from: comic
    to: creator
    names: drawn_by | artist | penciller | art_by | illus | 画师 | 作画
    nouns: artist | penciller | illustrator | 画师 | 主笔
    links: is drawn by | is illustrated by
    backLinks: draw/draws/drew | illustrate/illustrates/illustrated | 画 | 绘制
    ask: whose art is in {} | who did the pictures for {} | who's on pencils for {} | {}是谁画的呀 | {}的画面出自哪位 | 谁给{}作的画
    askBack: where can I see art by {} | what has {} done the panels for | {}画过啥 | 哪几部是{}操刀画的
  enemy:
    mutual: true
    from: character
    to: character
    names: enemy_of | nemesis | fights | archenemy | foes | 宿敌 | 敌人
    nouns: enemy | nemesis | foe | 宿敌 | 死对头
    links: fight/fights/fought | is an enemy of | 对抗
    backLinks: oppose/opposes/opposed | 对付
    ask: who is {} up against | who does {} keep battling | who has it in for {} | {}跟谁有仇 | {}老和谁打 | {}最大的对手是哪个
    askBack: who wants {} dead | who counts {} as a foe | 谁跟{}过不去 | 谁把{}当敌人
  team:
    from: character
    to: team
    names: member_of | team | affiliation | in_group | allegiance | 所属团队 | 阵营
    nouns: team | affiliation | 所属团队 | 阵营
    backNouns: member | 成员 | 队员
    links: belong to/belongs to/belonged to | join/joins/joined | 加入 | 属于
    backLinks: recruit/recruits/recruited | 招募
    ask: who does {} run with | whose side is {} on | what outfit is {} part of | {}是哪一伙的 | {}跟着哪个组织混 | {}是哪边的人
    askBack: who makes up {} | roll call for {} | {}里有哪几位 | {}由谁组成
    check: does {} work alone | {}是独行侠吗 | {}有组织吗
  power:
    from: character
    to: text
    names: powers | ability | has_power | superpower | skills | 能力 | 超能力
    nouns: power | ability | 能力 | 绝招
    links: wield/wields/wielded | 拥有 | 会
    ask: what can {} do | what makes {} special | how does {} fight | {}有啥本事 | {}会什么招 | {}厉害在哪儿
    check: can {} fly | does {} have superpowers | {}会飞吗 | {}有超能力吗
  identity:
    from: character
    to: text
    names: real_name | alter_ego | secret_identity | aka | civilianname | 真名 | 真实身份
    nouns: real name | secret identity | 真名 | 真实身份
    links: is really | 本名叫
    ask: who is {} under the mask | who is {} by day | what is {} really called | {}面具下是谁 | {}本来叫什么 | {}到底是什么人
  alignment:
    from: character
    to: text
    names: alignment | align | side | morality | good_or_bad | 正邪 | 立场
    nouns: alignment | moral side | 立场 | 正邪属性
    ask: is {} good or evil | hero or villain, {} | where does {} stand morally | {}是好人还是坏人 | {}是正是邪 | {}算正派还是反派
    check: is {} a villain | is {} one of the good guys | {}是反派吗 | {}是不是好人
  launched:
    from: comic
    to: date
    names: first_issue | cover_date | launched | start_year | on_sale_dt | 连载开始 | 创刊时间
    nouns: launch date | first issue date | 开始连载时间 | 创刊时间
    links: launch in/launches in/launched in | 始于
    ask: when did {} begin | how long has {} been going | when did issue one of {} come out | {}哪年开始连载的 | {}画了多少年了 | {}第一话是啥时候出的
    check: is {} an old series | {}是新连载吗 | {}是老漫画吗
  issues:
    from: comic
    to: number
    names: issue_count | issues | chapters | num_vols | no_of_issues | 话数 | 期数
    nouns: number of issues | chapter count | 话数 | 期数
    links: run to/runs to/ran to
    ask: how long is {} | how much of {} is there to read | how many instalments does {} have | {}出到第几话了 | {}一共多少期 | {}有多长
    check: is {} a one-shot | is {} long-running | {}是长篇吗 | {}话数多不多
shortcuts:
  - path: team/^team
    nouns: teammate | ally | 队友 | 同伴
    ask: who fights alongside {} | {}和谁是一伙的
  - path: appears/^appears
    nouns: fellow character | 同作品角色
    ask: who shares the page with {} | 谁和{}在同一部漫画里
