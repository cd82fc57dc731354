types:
  post:
    nouns: post | thread | 帖子 | 帖
    examples: Sourdough Will Not Rise | Show Us Your Desk | Post 88213 | 新人报到帖 | 阳台种菜全记录
  user:
    nouns: user | member | 用户 | 网友
    person: true
    examples: quietbadger | Mx_Tinker42 | Lena Frost | 半糖去冰 | 南山老猫
  board:
    nouns: board | forum | 版块 | 论坛
    examples: Home Baking | Off Topic Lounge | DIY Repair | 灌水区 | 二手交易版
relations:
  author:
    from: post
    to: user
    names: author | op | posted_by | uid | 发帖人 | 楼主
    inverseNames: posts | submitted | 发帖记录
    nouns: author | original poster | 楼主 | 发帖人
    backNouns: post | 帖子
    links: is posted by | is started by | 出自
    backLinks: post/posts/posted | write/writes/wrote | 发表 | 发
    ask: who is OP on {} | who put up {} | whose idea was it to start {} | who typed up {} | {}谁发的 | {}的lz是哪位 | {}这楼是谁开的 | 哪个人写了{}
    askBack: what has {} been saying | dig up the history of {} | {}都发过啥 | 翻翻{}写的东西
  board:
    from: post
    to: board
    names: board | posted_in | sub | fid | 所在版块 | 分区
    inverseNames: threads | topics | 版内帖子
    nouns: board | section | 版块 | 分区
    backNouns: thread | topic | 主题帖
    links: is posted in | 发在
    ask: where was {} put up | which sub is {} in | what corner of the site has {} | where is {} filed | {}发哪儿了 | {}在哪个区 | 去哪个版能翻到{} | {}是哪个吧里的
    askBack: what are people talking about in {} | show me what is on {} | {}里在聊啥 | {}都有些什么帖
  parent:
    from: post
    to: post
    names: reply_to | parent_id | in_response_to | re | 回复对象 | 父帖
    inverseNames: replies | children | 跟帖
    nouns: parent post | 原帖 | 父帖
    backNouns: reply | response | 回帖 | 跟帖
    links: reply to/replies to/replied to | 回复
    ask: what is {} answering | what prompted {} | what sits right above {} in the chain | context for {} | {}回的是哪条 | {}跟在哪帖后面 | {}是接着什么说的 | {}的上文是啥
    askBack: what did people say back to {} | comments under {} | {}底下都回了啥 | {}下面有哪些跟帖
    check: is {} a reply to something | {}是回帖吗
  liker:
    from: post
    to: user
    names: liked_by | upvoters | thanks | fav_by | 点赞用户 | 赞过的人
    inverseNames: likes | upvoted | 赞过
    nouns: upvoter | 点赞者
    backNouns: liked post | 赞过的帖子
    links: is liked by
    backLinks: like/likes/liked | upvote/upvotes/upvoted | 点赞 | 顶
    ask: who gave {} a thumbs up | who hearted {} | who hit the up arrow on {} | whose upvotes are on {} | 谁赞了{} | {}都有谁顶过 | 哪些人给{}点了小红心 | {}的赞是谁给的
    askBack: what has {} given a thumbs up | what did {} heart | {}赞过啥 | {}给哪些帖点过心
    check: did anybody upvote {} | {}有人赞吗
  moderator:
    from: board
    to: user
    names: moderator | mods | modded_by | admin_uid | 版主 | 管理员
    inverseNames: moderates | 管理版块
    nouns: moderator | mod | 版主 | 管理员
    links: is moderated by
    backLinks: moderate/moderates/moderated | 管理
    ask: who keeps order in {} | who holds the banhammer in {} | who do I report spam to in {} | who runs {} | {}归谁管 | {}的斑竹是谁 | 在{}被删帖了找谁 | {}里谁能封人
    askBack: where is {} a mod | which sections does {} police | {}管哪几个版 | {}在哪儿当版主
    check: is anyone policing {} | {}有人管吗
  follows:
    from: user
    to: user
    names: follows | following | subscribed_to | watch | 关注 | 关注列表
    inverseNames: followers | fans | 粉丝
    nouns: followed account | 关注对象
    backNouns: follower | fan | 粉丝
    links: follow/follows/followed | 关注
    ask: who does {} keep up with | whose updates does {} get | who is in the feed of {} | who has {} subscribed to | {}粉了谁 | {}在追哪些人的更新 | {}订阅了谁 | {}首页刷到的都是哪些人
    askBack: who keeps tabs on {} | who is subscribed to {} | 谁粉了{} | 哪些人在追{}
  friend:
    from: user
    to: user
    mutual: true
    names: friend | buddy_list | contacts | frnd | 好友 | 互加好友
    nouns: friend | buddy | 好友
    links: is friends with | 结交
    ask: who is {} pals with | who has {} added | who is on the buddy list of {} | mates of {} | {}加了谁 | {}跟谁是朋友 | {}和哪些人熟 | {}通讯录里有谁
    check: does {} have any pals here | {}加过人吗
  views:
    from: post
    to: number
    names: views | hits | pv | read_ct | 浏览量 | 点击数
    nouns: view count | 浏览量 | 阅读数
    ask: how many eyeballs did {} get | how often has {} been opened | how much traffic has {} had | hits on {} | {}多少人看过 | {}有多火 | {}被点开几次 | {}阅读多少了
    check: did {} blow up | {}火了吗 | {}破十万了没
  posted:
    from: post
    to: date
    names: created_utc | posted_at | dateline | ctime | 发帖时间 | 发布日期
    nouns: posting date | 发帖时间
    links: is posted on | 发表于
    ask: when did {} go up | how far back does {} date | what day is {} from | timestamp of {} | {}啥时候发的 | {}是哪年的坟 | {}几点贴出来的 | {}哪天开的楼
    check: is {} ancient | {}是老帖吗 | {}是刚发的吗
  karma:
    from: user
    to: number
    names: karma | rep | points | cred | 积分 | 声望
    nouns: karma | reputation | 积分 | 声望
    ask: how many internet points does {} have | how much cred has {} built up | how well regarded is {} | rep of {} | {}攒了多少分 | {}威望多高 | {}混到多少经验了 | {}在站里有多大名望
    check: is {} in the negative | {}算大佬吗
  joined:
    from: user
    to: date
    names: joined | regdate | member_since | cakeday | 注册时间 | 加入日期
    nouns: join date | 注册时间
    links: is registered on | 注册于
    ask: since when has {} been around | when did {} sign up | when is cake day for {} | when did {} make an account | {}哪年入的坑 | {}啥时候建的号 | {}从什么时候开始混这儿 | {}是哪天来的
    check: is {} a newbie | {}是新号吗
  signature:
    from: user
    to: text
    names: signature | sig | tagline | footer_txt | 个性签名 | 签名档
    nouns: signature | tagline | 签名 | 签名档
    ask: what line does {} sign off with | what shows under every post by {} | what motto has {} set | sig of {} | {}个签写的啥 | {}每帖底下挂着哪句话 | {}的小尾巴是什么 | {}主页那句话是啥
    check: has {} set a sig | {}写个签了吗
shortcuts:
  - path: ^parent/author
    nouns: commenter | 回帖人
    ask: who chimed in on {} | who answered {} | 谁回了{} | {}楼里都有谁说话
  - path: friend/friend
    nouns: friend of a friend | 好友的好友
    ask: who might {} know through pals | {}通过朋友能认识谁
