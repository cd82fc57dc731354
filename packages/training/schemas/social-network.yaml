types:
  user:
    nouns: user | account | 用户 | 账号
    person: true
    examples: maya_draws | Theo Brandvold | pixelmoth88 | 爱吃橘子的猫 | 阿远在路上
  post:
    nouns: post | update | 帖子 | 动态
    examples: My First Marathon | Sourdough Fail No. 9 | post 88213 | 周末露营记 | 今天又加班了
  group:
    nouns: group | community | 群组 | 圈子
    examples: Balcony Gardeners | Night Owls Run Club | 手冲咖啡小组 | 同城徒步圈
relations:
  follows:
    from: user
    to: user
    names: follows | subscribes_to | followee_id | 关注 | 关注对象
    inverseNames: followers | followed_by | 粉丝
    nouns: followed account | 关注对象
    backNouns: follower | fan | 粉丝
    links: follow/follows/followed | subscribe to/subscribes to/subscribed to | 关注
    ask: whose updates does {} get | who shows up in the feed of {} | who does {} keep up with | who is {} a fan of | {}在追谁的更新 | {}粉了谁 | {}首页刷到的都是谁 | {}订阅了哪些博主
    askBack: who keeps up with {} | who is in the audience of {} | 谁粉了{} | 哪些人在追{}
  friend:
    from: user
    to: user
    mutual: true
    names: friends_with | knows | buddy | conn | 好友 | 朋友
    nouns: friend | contact | 好友 | 朋友
    links: is friends with | know/knows/knew | 认识
    ask: who is {} pals with | who is in the circle of {} | who has {} connected with | who does {} hang out with | {}跟谁玩得好 | {}加了哪些人 | {}通讯录里都有谁 | 谁和{}是熟人
    check: does {} know anyone here | {}在这儿有熟人吗
  blocked:
    from: user
    to: user
    names: blocks | blocklist | blk_uid | 拉黑 | 黑名单
    inverseNames: blocked_by | 被拉黑
    nouns: blocked account | 黑名单用户
    links: block/blocks/blocked | 拉黑 | 屏蔽
    ask: who has {} cut off | who is barred from messaging {} | who does {} never want to see again | who did {} shut out | {}把谁关小黑屋了 | {}不想看见谁 | 谁被{}拒之门外 | {}不让哪些人私信
    askBack: who has shut {} out | {}被谁屏蔽了
    check: has {} cut anyone off | {}拉黑过人吗
  author:
    from: post
    to: user
    names: posted_by | has_creator | op | uid | 发布者 | 楼主
    inverseNames: posts | timeline | 发帖
    nouns: poster | author | 发布者 | 楼主
    backNouns: post | 帖子
    links: is posted by | 出自
    backLinks: post/posts/posted | 发布
    ask: who put up {} | who is the OP of {} | whose account did {} come from | who typed {} | {}是谁发的 | {}哪个号写的 | {}的原po是谁 | {}出自谁手
    askBack: what has {} been sharing | {}都晒了些啥
  likes:
    from: user
    to: post
    names: likes | hearted | fav | upvoted | 点赞 | 赞过
    inverseNames: liked_by | 点赞用户
    nouns: liked post | favourite | 赞过的帖子
    backNouns: liker | 点赞者
    links: like/likes/liked | upvote/upvotes/upvoted | 点赞
    ask: what did {} give a thumbs up | what has {} hearted | what got a double tap from {} | which posts won over {} | {}给啥点了小红心 | {}顶过哪些帖 | {}给什么竖了大拇指 | {}觉得哪些内容不错
    askBack: who hearted {} | 谁给{}点了心
  member:
    from: user
    to: group
    names: member_of | joined | grp | 所在群组 | 加入圈子
    inverseNames: members | roster | 成员
    nouns: group | community | 群组 | 圈子
    backNouns: member | 成员 | 群友
    links: belong to/belongs to/belonged to | join/joins/joined | 加入
    ask: which clubs is {} in | where does {} hang out on here | what has {} signed up to | which communities count {} as one of theirs | {}混哪些圈 | {}进了什么群 | {}平时在哪个小组泡着 | 哪些群里有{}
    askBack: who is in {} | {}里都有谁
  signup:
    from: user
    to: date
    names: created_at | signup_ts | member_since | 注册时间 | 开号日期
    nouns: sign-up date | 注册时间
    links: register on/registers on/registered on | 注册于
    ask: since when has {} been on here | when did {} make an account | when did {} first show up | when is the cake day of {} | {}啥时候开的号 | {}是哪年来的 | {}从什么时候开始玩的 | {}哪天入驻的
    check: is {} a newbie | is {} an old-timer | {}是新号吗 | {}算老用户吗
  bio:
    from: user
    to: text
    names: bio | about_me | tagline | 个性签名 | 简介
    nouns: bio | profile blurb | 个性签名 | 简介
    ask: what does the profile of {} say | what is written under the name of {} | what intro does {} give | read me the about section of {} | {}主页上写了啥 | {}是怎么介绍自己的 | {}头像下面那句话是什么 | {}挂的什么签名
    check: has {} filled in a profile | {}写自我介绍了吗
  shares:
    from: post
    to: number
    names: share_count | rt_cnt | reposts | 转发数 | 转发量
    nouns: share count | number of reposts | 转发数
    ask: how far did {} spread | how many times was {} passed on | how viral did {} go | how many reposted {} | {}被转了多少次 | {}传得有多广 | 多少人扩散了{} | {}火到什么程度
    check: did {} go viral | did anyone pass {} on | {}出圈了吗 | {}有人转吗
  posted:
    from: post
    to: date
    names: posted_at | ts | pub_time | 发布时间 | 发帖时间
    nouns: posting time | timestamp | 发布时间
    links: is posted on | 发布于
    ask: when did {} go up | what day did {} appear | how long ago was {} put online | what time did {} drop | {}啥时候发的 | {}是几天前的 | {}几点挂上去的 | {}是哪天冒出来的
    check: is {} from today | {}是老帖吗
  privacy:
    from: group
    to: text
    names: visibility | privacy | access_lvl | 可见范围 | 公开程度
    nouns: privacy setting | visibility | 可见范围
    ask: how open is {} | public or private for {} | how locked down is {} | what access setting is on {} | {}是公开的还是私密的 | {}对外开放到什么程度 | {}设的什么权限 | {}进门有啥限制
    check: can anyone see {} | is {} invite-only | {}随便进吗 | {}外人看得到吗
shortcuts:
  - path: friend/friend
    nouns: friend of a friend | 好友的好友
    ask: who could {} be introduced to | who is two handshakes from {} | {}通过朋友能认识谁 | {}的二度人脉有谁
  - path: likes/author
    nouns: liked author | 赞过的博主
    ask: whose posts does {} like | {}都给哪些人点过赞
