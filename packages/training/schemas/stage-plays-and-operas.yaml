types:
  show:
    nouns: play | production | opera | show | 剧目 | 戏 | 歌剧
    examples: The Glass Orchard | La Vedova Bianca | A Winter Guest | Two for Supper | 茶楼旧梦 | 锁江记
  artist:
    person: true
    nouns: person | theatre artist | 人 | 戏剧人
    examples: Helena Marsh | Paolo Venturi | Desmond Achebe | 梅若云 | 濮文昭
  theatre:
    nouns: theatre | venue | opera house | 剧院 | 剧场
    examples: The Old Lantern | Teatro Aurelio | Riverside Playhouse | 兰亭大剧院 | 东湖小剧场
relations:
  performer:
    from: show
    to: artist
    names: cast | performed_by | performers | features | has_performer | castmember | 演员 | 主演
    inverseNames: performs_in | appears_in | roles | 参演剧目
    nouns: performer | cast member | lead | 演员 | 主演
    backNouns: stage credit | 参演剧目
    links: feature/features/featured | is performed by
    backLinks: perform in/performs in/performed in | appear in/appears in/appeared in | 出演 | 演
    ask: who is in {} | who takes the stage in {} | who will I see if I go to {} | {}里都有谁 | {}是哪些角儿演的 | {}的阵容怎么样 | 谁在{}里登台
    askBack: what has {} been in | where can I see {} on stage | {}上过哪些戏 | 想看{}该看哪一出
  playwright:
    from: show
    to: artist
    names: playwright | written_by | librettist | dramatist | script_by | 编剧 | 剧作者
    inverseNames: wrote | plays_written | 剧作
    nouns: playwright | dramatist | librettist | 编剧 | 剧作家
    backNouns: play | script | 剧作 | 剧本
    links: is written by | 出自
    backLinks: write/writes/wrote | script/scripts/scripted | 写 | 编写
    ask: whose script is {} | who came up with the story of {} | who is responsible for the lines in {} | {}的本子是谁写的 | {}是谁编的呀 | {}的台词出自谁手
    askBack: what has {} written for the stage | which scripts came from {} | {}写过哪些本子 | 哪几出是{}执笔的
  director:
    from: show
    to: artist
    names: staged_by | stage_director | directed_by | regie | dir | 导演 | 舞台导演
    inverseNames: staged | directs | 执导剧目
    nouns: stage director | director | 导演 | 舞台导演
    backNouns: staging | 执导作品
    links: is staged by | is directed by
    backLinks: stage/stages/staged | direct/directs/directed | 执导 | 排
    ask: whose staging is {} | who ran rehearsals for {} | who was at the helm of {} | {}是谁排的 | {}是哪位导的 | 谁把{}搬上舞台的
    askBack: what has {} put on | which shows did {} helm | {}排过什么戏 | {}导的有哪几部
  venue:
    from: show
    to: theatre
    names: venue | staged_at | playing_at | theatre | house | 演出场馆 | 剧场
    inverseNames: hosts | repertoire | 上演剧目
    nouns: venue | theatre | 演出场馆 | 演出地点
    backNouns: show | 剧目
    links: is staged at | play at/plays at/played at | 上演于
    backLinks: host/hosts/hosted | 上演
    ask: where is {} on | where can I catch {} | which house is doing {} | {}在哪儿演 | 去哪能看{} | {}在哪个场子
    askBack: what's on at {} | what is {} showing | {}最近演什么 | {}有啥戏可看
  premiere:
    from: show
    to: date
    names: premiere | opened_on | first_performed | opening_night | prem_dt | 首演日期 | 首演时间
    nouns: premiere date | opening night | 首演日期 | 首演时间
    links: premiere on/premieres on/premiered on | open in/opens in/opened in | 首演于
    ask: when did the curtain first rise on {} | when was {} first seen | how far back does {} go | {}头一回演是什么时候 | {}哪天开演 | {}是哪年搬上舞台的
    check: has {} opened yet | is {} a new show | {}开演了吗 | {}是老戏吗
  closing:
    from: show
    to: date
    names: closing_date | closed_on | last_performance | run_end | until | 收官日期 | 末场时间
    nouns: closing date | last night | 收官日期 | 末场时间
    links: close on/closes on/closed on
    ask: how long do I have left to see {} | when does {} finish its run | until when is {} on | {}演到哪天 | {}最后一场是几号 | {}啥时候停演
    check: is {} still running | {}还在演吗 | {}演完了没
  form:
    from: show
    to: text
    names: genre | form | show_type | has_genre | kind | 剧种 | 类型
    nouns: genre | form | 剧种 | 类型
    links: is billed as | 属于
    ask: what sort of show is {} | is {} comedy or tragedy | what kind of evening is {} | {}是什么戏 | {}是喜剧还是悲剧 | {}算哪一路的戏
    check: is {} a musical | is {} funny | {}是悲剧吗 | {}是不是京剧
  language:
    from: show
    to: text
    names: language | sung_in | performed_in | lang | in_language | 演出语言 | 语种
    nouns: language | performance language | 演出语言 | 语种
    links: is sung in | is performed in
    ask: what do they speak in {} | is {} in Italian or German | what tongue will I hear in {} | {}是用什么话唱的 | {}里说的哪国话 | {}是普通话还是粤语
    check: is {} in English | {}是中文的吗 | {}是用意大利语唱的吗
  length:
    from: show
    to: number
    names: running_time | duration_min | runtime | mins | lasts | 演出时长 | 时长
    nouns: running time | length | 演出时长 | 时长
    links: run for/runs for/ran for
    ask: how long is {} | how long will I be sitting through {} | how many hours does {} take | {}要演多久 | {}得看几个钟头 | {}多长时间散场
    check: is {} a long evening | {}时间长吗 | {}两小时能演完吗
  seats:
    from: theatre
    to: number
    names: capacity | seats | num_seats | seatcount | house_size | 座位数 | 容量
    nouns: capacity | seat count | 座位数 | 容量
    links: seat/seats/seated | 容纳
    ask: how big is {} | how many can {} hold | how many people fit in {} | {}能坐多少人 | {}有多大 | {}装得下多少观众
    check: is {} a big house | {}大不大 | {}坐得下一千人吗
shortcuts:
  - path: ^performer/performer
    nouns: co-star | fellow cast member | 同台演员 | 搭档
    ask: who has shared a stage with {} | who has {} played opposite | {}和谁同过台 | 谁跟{}搭过戏
  - path: playwright/^playwright
    nouns: play by the same playwright | 同一编剧的戏
    ask: what else did the writer of {} write | 写{}的人还有什么戏
