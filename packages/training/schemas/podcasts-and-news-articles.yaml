types:
  episode:
    nouns: episode | podcast episode | 单集 | 播客节目
    examples: Why Bridges Fall | The Sleep Myth | Ep. 42 Salt and Empire | 聊聊裸辞 | 小城青年的选择
  article:
    nouns: article | story | report | 文章 | 报道 | 新闻
    examples: Council Backs New Tram Line | Inside the Cocoa Shortage | 老街改造引争议 | 新能源车下乡调查
  person:
    person: true
    nouns: person | journalist | 人 | 媒体人
    examples: Nadia Brooks | Ira Feldman | Kofi Mensah | 梁晓舟 | 方可
  outlet:
    nouns: outlet | news organisation | 媒体 | 新闻机构
    examples: The Morning Ledger | Signal Audio | Coastline Post | 城市晚报 | 远声电台
relations:
  host:
    from: episode
    to: person
    names: hosted_by | host | presenter | anchor | has_host | 主播 | 主持人
    inverseNames: hosts | presents | 主持节目
    nouns: host | presenter | 主播 | 主持人
    links: is hosted by | is presented by
    backLinks: host/hosts/hosted | present/presents/presented | 主持
    ask: who asks the questions in {} | who's behind the mic on {} | whose show is {} | {}是谁主讲的 | {}里提问的是谁 | {}是谁的节目呀
    askBack: what does {} front | where can I hear {} presenting | {}做过哪几期 | 哪些是{}当主播的
  guest:
    from: episode
    to: person
    names: guest | guests | features | interviewee | with_guest | 嘉宾 | 受访者
    inverseNames: guest_on | appearances | 做客节目
    nouns: guest | interviewee | 嘉宾 | 受访者
    backNouns: guest appearance | 做客节目
    links: feature/features/featured | 邀请 | 采访
    backLinks: appear on/appears on/appeared on | is interviewed on | 做客
    ask: who came on {} | who did they talk to in {} | who dropped by for {} | {}请了谁 | {}是跟谁聊的 | 谁上了{}
    askBack: where was {} interviewed | what has {} been invited on | {}上过哪几期 | 哪期请到了{}
  byline:
    from: article
    to: person
    names: byline | written_by | reporter | author | filed_by | 记者 | 撰稿人
    inverseNames: wrote | stories | 稿件
    nouns: reporter | author | 记者 | 撰稿人
    backNouns: story | piece | 稿件 | 报道
    links: is written by | is reported by | 出自
    backLinks: write/writes/wrote | file/files/filed | 撰写 | 采写
    ask: whose byline is on {} | who broke {} | whose piece is {} | {}是谁的稿子 | {}是哪个记者跑的 | {}署的谁的名
    askBack: what has {} covered | latest from {} | {}写过什么稿 | {}都报道了些啥
  editor:
    from: article
    to: person
    names: edited_by | editor | desk_editor | signed_off_by | ed | 编辑 | 责编
    nouns: editor | desk editor | 编辑 | 责任编辑
    links: is edited by
    backLinks: edit/edits/edited | 编辑 | 审核
    ask: who signed off on {} | who polished {} | whose desk did {} cross | {}是谁把的关 | {}经谁的手改的 | 谁签发的{}
    askBack: what did {} sign off on | what crossed the desk of {} | {}编过哪些稿 | 哪些稿子是{}签发的
  outlet:
    from: article
    to: outlet
    names: source | published_by | outlet | ran_in | pub | 来源 | 刊发媒体
    nouns: source | outlet | 来源 | 刊发媒体
    backNouns: article | story | 报道 | 文章
    links: is published by | run in/runs in/ran in | 刊登在 | 来自
    backLinks: run/runs/ran | publish/publishes/published | 刊发 | 发布
    ask: where did {} appear | who carried {} | where is {} from | {}是哪家发的 | {}登在哪儿 | {}是从哪儿来的消息
    askBack: what's in {} today | headlines from {} | {}发了什么 | {}上有啥新闻
  discusses:
    from: episode
    to: article
    names: discusses | mentions | show_notes | links_to | based_on | 提及文章 | 相关报道
    nouns: related article | linked story | 相关报道 | 提及文章
    links: discuss/discusses/discussed | mention/mentions/mentioned | 讨论 | 提到
    backLinks: is discussed in
    ask: what reading goes with {} | what's linked in the notes of {} | which story is {} based on | {}聊的是哪篇报道 | {}的延伸阅读有啥 | {}里说的那篇文章是什么
    askBack: where do they talk about {} | what can I listen to about {} | 哪期聊过{} | {}在哪一集里被提起
  section:
    from: article
    to: text
    names: section | category | desk | in_section | channel | 栏目 | 版块
    nouns: section | category | 栏目 | 版块
    links: is filed under | 归入
    ask: what part of the paper is {} in | what kind of news is {} | is {} news or opinion | {}在哪个版 | {}是哪类新闻 | {}算财经还是社会
    check: is {} an opinion piece | {}是体育新闻吗 | {}算评论吗
  topic:
    from: article
    to: text
    names: tags | topics | keywords | about | has_tag | hashtags | 标签 | 话题
    nouns: tag | topic | keyword | 标签 | 话题
    links: is about | is tagged | cover/covers/covered | 涉及
    ask: what's {} about | what does {} touch on | give me the gist of {} in a word | {}说的什么事 | {}跟啥有关 | {}围绕什么展开
    check: is {} about the election | {}跟房价有关吗 | {}提到教育了吗
  posted:
    from: article
    to: date
    names: published_at | posted_on | dateline | pubdate | ts | 发布时间 | 刊发日期
    nouns: publication date | posting time | 发布时间 | 刊发日期
    links: is posted on | 发布于
    ask: when did {} go up | how fresh is {} | what day did {} run | {}是哪天的 | {}啥时候发的 | {}是多久前的消息
    check: is {} old news | is {} from today | {}是旧闻吗 | {}是今天的吗
  length:
    from: episode
    to: number
    names: duration | length_min | audio_secs | runtime | lasts | 时长 | 音频长度
    nouns: duration | length | 时长 | 长度
    links: last/lasts/lasted
    ask: how long is {} | how much time do I need for {} | how long do they talk in {} | {}听完要多久 | {}聊了多长时间 | {}有几分钟
    check: is {} a quick listen | is {} over an hour | {}长不长 | {}半小时能听完吗
  downloads:
    from: episode
    to: number
    names: downloads | listens | play_count | dl_cnt | audience | 收听量 | 下载量
    nouns: download count | audience size | 收听量 | 下载量
    ask: how many tuned in to {} | how well did {} do | how many times was {} played | 多少人听了{} | {}数据怎么样 | {}被下了多少次
    check: did {} go viral | {}火了吗 | 听{}的人多吗
shortcuts:
  - path: ^host/host
    nouns: co-host | 搭档主播
    ask: who does {} present with | {}和谁搭档主持
  - path: byline/^byline
    nouns: story by the same reporter | 同一记者的报道
    ask: what else has the reporter of {} written | 写{}的记者还写过啥
