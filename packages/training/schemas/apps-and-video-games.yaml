types:
  game:
    nouns: game | app | title | 游戏 | 应用
    examples: Starfall Tactics | Pocket Orchard | Hollow Tide II | 山海旅人记 | 萌宠消消乐
  studio:
    nouns: studio | company | 工作室 | 公司
    examples: Ironbark Games | Pixel Heron | Moonwell Interactive | 烛光互娱 | 青鸟网络
  platform:
    nouns: platform | system | 平台 | 设备
    examples: Android | iOS | Switch | 鸿蒙 | 电脑端
  genre:
    nouns: genre | category | 类型 | 品类
    examples: puzzle | roguelike | Strategy | 角色扮演 | 模拟经营
relations:
  developer:
    from: game
    to: studio
    names: developer | developed_by | dev | made_by | devstudio | 开发商 | 研发团队
    inverseNames: developed | games | 开发作品
    nouns: developer | maker | 开发商 | 制作方
    backNouns: game | title | 作品
    links: is developed by | is made by | 出自
    backLinks: develop/develops/developed | make/makes/made | 开发 | 制作
    ask: which team is behind {} | who coded {} | whose work is {} | {}是哪家做的 | {}是哪个组搞出来的 | {}谁家研发的呀
    askBack: what has {} worked on | what can I play by {} | {}做过啥游戏 | {}都捣鼓出了些什么
  publisher:
    from: game
    to: studio
    names: publisher | published_by | distributor | pub | seller_name | 发行商 | 运营方
    inverseNames: publishes | catalog | 发行作品
    nouns: publisher | distributor | 发行商 | 运营方
    links: is published by | is distributed by
    backLinks: publish/publishes/published | distribute/distributes/distributed | 发行 | 代理
    ask: who put {} out | who brought {} to market | whose label is {} sold under | {}是哪家代理的 | {}谁在运营 | {}是谁推上市的
    askBack: what is in the catalogue of {} | what has {} put out | {}代理了哪些 | {}在运营什么游戏
  platform:
    from: game
    to: platform
    names: platforms | available_on | runs_on | os | supported_device | 平台 | 支持设备
    nouns: platform | supported system | 平台 | 支持设备
    links: run on/runs on/ran on | is available on | 支持 | 登陆
    ask: what can I play {} on | what hardware do I need for {} | where can I install {} | {}用啥能玩 | {}在哪些机器上有 | 玩{}得有什么设备
    askBack: what can I play on {} | what is out for {} | {}上有啥可玩的 | {}能装哪些游戏
    check: can I play {} on my phone | is {} on console | {}手机能玩吗 | {}有没有电脑版
  genre:
    from: game
    to: genre
    names: genre | category | game_type | in_genre | primarygenre | 类型 | 分类
    nouns: genre | category | 类型 | 品类
    links: is classed as | belong to/belongs to/belonged to | 属于
    ask: what kind of game is {} | what does {} play like | which store section is {} in | {}是啥玩法 | {}算哪类游戏 | {}是哪一挂的
    askBack: I'm into {}, what should I try | got anything in {} | 喜欢{}玩点啥 | 来几个{}的
    check: is {} a shooter | {}是解谜的吗 | {}算不算休闲游戏
  prequel:
    from: game
    to: game
    names: sequel_to | follows | prequel | prev_title | continues | 前作 | 上一部
    inverseNames: sequel | followed_by | 续作
    nouns: predecessor | previous game | 前作 | 上一代
    backNouns: sequel | follow-up | 续作
    links: follow/follows/followed | is a sequel to | 承接
    ask: what should I play before {} | what came before {} | what does {} carry on from | 玩{}之前先玩哪个 | {}接的是哪一作 | {}前面那部叫啥
    askBack: what comes after {} | finished {}, what is next | {}后面出了啥 | 通关{}接着玩哪部
  tag:
    from: game
    to: text
    names: tags | user_tags | keywords | themes | tagged | 标签 | 题材
    nouns: tag | theme | keyword | 标签 | 题材
    links: is tagged | is about | 被标为
    ask: what is {} about | how do players describe {} | what words go with {} | {}讲的是啥 | 玩家都用什么词形容{} | {}有哪些元素
    check: does {} involve zombies | {}跟三国有关吗 | {}有没有赛博朋克元素
  rating:
    from: game
    to: number
    names: rating | user_score | avg_stars | metascore | storerating | 评分 | 玩家评分
    nouns: rating | score | 评分 | 口碑
    links: is rated | score/scores/scored | 得分为
    ask: how good is {} | what do players make of {} | how was {} received | {}多少分 | {}风评咋样 | 玩家给{}几颗星
    check: is {} worth playing | is {} any fun | {}好玩吗 | {}值不值得入
  votes:
    from: game
    to: number
    names: rating_count | num_votes | reviews | n_ratings | votecnt | 评分人数 | 评论数
    nouns: vote count | number of ratings | 评分人数 | 评论数
    ask: how many players rated {} | how many opinions are there on {} | how many people gave {} a score | 多少人给{}打过分 | {}有几条评价 | 评过{}的有多少
    check: have many people rated {} | {}打分的人多吗 | {}有人评过没
  installs:
    from: game
    to: number
    names: installs | downloads | dl_count | units | total_installs | 下载量 | 安装数
    nouns: install count | download count | 下载量 | 安装数
    ask: how popular is {} | how many phones is {} on | how many people got {} | {}有多火 | 多少人装了{} | {}被下了几次
    check: is {} a hit | {}火不火 | {}玩的人多吗
  size:
    from: game
    to: number
    names: size_mb | file_size | apk_bytes | storage_gb | footprint | 安装包大小 | 体积
    nouns: file size | download size | 安装包大小 | 体积
    links: take up/takes up/took up | 占用
    ask: how much room does {} need | how many gigs is {} | how much space should I clear for {} | {}几个G | {}占多大地方 | 装{}要腾多少空间
    check: is {} a big download | {}占地方吗 | {}一个G装得下不
  released:
    from: game
    to: date
    names: release_date | launched | released_on | rel_dt | golive | 发售日期 | 上线时间
    nouns: release date | launch date | 发售日期 | 上线时间
    links: is released in | is launched in | 发售于 | 上线于
    ask: when did {} drop | how long has {} been out | since when can you play {} | {}啥时候出的 | {}哪天开服的 | {}是几几年的游戏
    check: is {} out yet | is {} an old game | {}出了没 | {}是新游吗
shortcuts:
  - path: developer/^developer
    nouns: same-studio game | 同厂作品
    ask: what else did the makers of {} do | more from the team behind {} | 做{}的那家还做过啥 | 跟{}一个工作室的还有哪些
  - path: genre/^genre
    nouns: similar game | 同类游戏
    ask: what plays like {} | I loved {}, what else is like it | 有没有像{}这样的 | {}玩腻了换啥差不多的
