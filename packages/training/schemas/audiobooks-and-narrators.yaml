types:
  audiobook:
    nouns: audiobook | recording | 有声书 | 有声小说
    examples: The Salt Orchard Unabridged | Night Train to Velm | 雾镇奇谈有声版 | 大河旧事精编版
  narrator:
    nouns: narrator | reader | voice | 主播 | 演播者 | 朗读者
    person: true
    examples: Hollis Crane | Amara Voss | 老槐说书 | 苏念声
  book:
    nouns: book | print book | 原著 | 书
    examples: The Salt Orchard | A Map of Small Rains | 雾镇奇谈 | 大河旧事
  studio:
    nouns: studio | producer | 工作室 | 制作方
    examples: Warm Tape Audio | Earshot House | 听澜工作室 | 声屿文化
  listener:
    nouns: listener | user | 听众 | 用户
    person: true
    examples: Dana Whitlow | nightowl_88 | 周小北 | 爱听书的阿梅
relations:
  narrator:
    from: audiobook
    to: narrator
    names: narrated_by | read_by | narr | vo_talent | 演播 | 主播
    inverseNames: narrates | voice_credits | 演播作品
    nouns: narrator | reader | 演播者 | 主播
    backNouns: recording | 演播作品
    links: is narrated by | is read by
    backLinks: narrate/narrates/narrated | 演播 | 朗读
    ask: whose voice is that on {} | who's at the mic for {} | who will I be hearing in {} | who reads {} | {}是谁念的 | {}里那声音是谁 | {}谁播的 | 给{}献声的是哪位
    askBack: where else can I hear {} | {}录过啥
  source:
    from: audiobook
    to: book
    names: based_on | print_src | audio_of | 原著 | 改编自
    inverseNames: audio_editions | recorded_as | 有声版本
    nouns: source book | print original | 原著
    backNouns: audio edition | 有声版
    links: is based on | 改编自
    ask: what text is {} read from | what do I buy to follow along with {} | paper version of {} | which book became {} | {}念的是哪本书 | {}想看文字版该找啥 | {}照着哪本录的 | {}的底本是什么
    askBack: how can I listen to {} | {}有哪些能听的版本
  studio:
    from: audiobook
    to: studio
    names: produced_by | studio | prod_co | 制作方 | 出品方
    inverseNames: productions | 出品
    nouns: producer | studio | 制作方
    links: is produced by | 出自
    backLinks: produce/produces/produced | 制作
    ask: which outfit made {} | whose booth was {} taped in | who did the sound on {} | what company is behind {} | {}是哪家做的 | {}在哪个棚录的 | {}后期是哪家弄的 | {}哪个团队出的
    askBack: what has {} put out | {}做过哪些专辑
  next:
    from: audiobook
    to: audiobook
    names: followed_by | next_in_series | nxt | 续作 | 下一部
    inverseNames: follows | prev_in_series | 上一部
    nouns: sequel | next instalment | 续作 | 下一部
    backNouns: previous instalment | 前作
    links: is followed by | 后接
    ask: what do I queue after {} | where does the story go after {} | just finished {}, now what | what picks up from {} | {}听完接哪部 | {}后面是啥 | {}的故事在哪接着讲 | {}播完该放哪个
    askBack: what should I hear before {} | 听{}之前先听哪部
    check: is there more after {} | {}还有下文吗
  library:
    from: listener
    to: audiobook
    names: in_library | owns | purchased | 已购 | 书架
    inverseNames: owned_by | buyers | 购买用户
    nouns: purchase | 已购专辑
    backNouns: buyer | 购买者
    links: buy/buys/bought | 购买
    ask: what's on the shelf of {} | what has {} spent credits on | what did {} pay for | which titles does {} own | {}都买了啥 | {}书架上有什么 | {}为哪些专辑掏过钱 | {}囤了哪些书
    askBack: who paid for {} | 谁入手了{}
    check: has {} ever bought anything | {}花过钱吗
  runtime:
    from: audiobook
    to: number
    names: runtime | len_hrs | listen_time | 时长 | 总时长
    nouns: running time | length | 时长
    links: run for/runs for/ran for | 长达
    ask: how long is {} | how many hours of driving would {} fill | how much listening is {} | how long to get through {} at normal speed | {}要听多久 | {}一共几个钟头 | {}不开倍速多久能完 | {}够我听多长时间
    check: can I finish {} on one flight | {}一晚上听得完吗
  plays:
    from: audiobook
    to: number
    names: play_count | streams | n_listens | 播放量 | 收听次数
    nouns: play count | 播放量
    ask: how many times has {} been heard | how popular is {} | how often have people hit play on {} | streams for {} | {}被听了多少回 | {}有多火 | {}点开过多少次 | {}放了几万遍了
    check: does anyone listen to {} | {}有人听吗
  accent:
    from: narrator
    to: text
    names: accent | dialect | acc_tag | 口音 | 方言
    nouns: accent | 口音
    ask: where does {} sound like they're from | what twang does {} have | how does {} pronounce things | British or American for {} | {}说话哪儿的味儿 | {}带什么腔 | {}听着像哪里人 | {}讲的是哪里话
    check: does {} sound Scottish | {}是东北腔吗
  rate:
    from: narrator
    to: number
    names: pfh_rate | hourly_fee | quote | 报价 | 时薪
    nouns: hourly rate | fee | 报价 | 时薪
    links: charge/charges/charged | 开价
    ask: what would it cost to book {} | how much does {} get per finished hour | what should I budget for {} | going rate for {} | 请{}录得多少钱 | {}一小时要多少 | {}啥价位 | 找{}得准备多少预算
    check: is {} expensive to hire | {}请得起吗
  expiry:
    from: listener
    to: date
    names: member_until | sub_exp | vip_end | 会员到期 | 会员有效期
    nouns: membership expiry date | 会员到期日
    ask: when does {} need to renew | how long is {} paid up for | when does {} lose premium | when does the plan of {} run out | {}啥时候该续费 | {}的VIP到哪天 | {}还能畅听到几号 | {}会员充到什么时候了
    check: is {} still subscribed | {}还是会员吗
shortcuts:
  - path: ^source/narrator
    ask: who has read {} aloud | {}都有谁播过
  - path: narrator/^narrator
    nouns: recording in the same voice | 同主播作品
    ask: more in the same voice as {} | 念{}的那位还念过啥
