types:
  song:
    nouns: song | track | tune | 歌曲 | 歌 | 曲目
    examples: Paper Moonlight | Don't Wait Up | Run to the River | Static | 晚风来信 | 南方的雨
  album:
    nouns: album | record | LP | 专辑 | 唱片
    examples: Northern Static | Blue Hours | Live at the Depot | 半山腰 | 夏日终章
  artist:
    person: true
    nouns: artist | musician | 音乐人 | 艺人
    examples: Lena Fox | DJ Marrow | Otis Vane | 周以宁 | 阿澈
  label:
    nouns: label | record company | 唱片公司 | 厂牌
    examples: Tin Roof Records | Echo Park Music | 浪潮唱片 | 星河音乐
relations:
  singer:
    from: song
    to: artist
    names: performed_by | singer | vocals | artist | sung_by | vocalist | 演唱者 | 歌手
    inverseNames: sings | performs | 演唱歌曲
    nouns: singer | performer | vocalist | 演唱者 | 歌手
    backNouns: song | recording | 歌曲
    links: is sung by | is performed by
    backLinks: sing/sings/sang | record/records/recorded | 唱 | 演唱
    ask: whose voice is on {} | who does {} | who's that on the mic in {} | {}是谁的歌 | {}原唱是哪位 | {}里是谁的声音呀
    askBack: play me something by {} | what can I hear {} on | {}有啥歌 | 来几首{}唱的
  composer:
    from: song
    to: artist
    names: composed_by | composer | music_by | has_composer | comp | 作曲 | 曲作者
    inverseNames: composed | compositions | 作曲作品
    nouns: composer | tunesmith | 作曲人 | 曲作者
    backNouns: composition | 作曲作品
    links: is composed by
    backLinks: compose/composes/composed | 谱写 | 作曲
    ask: who came up with the tune of {} | whose melody is {} | who set {} to music | {}是谁谱的曲 | {}的旋律出自谁手 | 谁给{}写的曲子
    askBack: what did {} write the music for | which melodies are by {} | {}给哪些歌谱过曲 | 哪些旋律是{}写的
  lyricist:
    from: song
    to: artist
    names: lyrics_by | lyricist | words_by | has_lyricist | textwriter | 作词 | 词作者
    nouns: lyricist | lyric writer | 作词人 | 词作者
    backLinks: write the words to/writes the words to/wrote the words to | 作词
    ask: whose words are in {} | who put words to {} | who did the lyrics for {} | {}是谁填的词 | {}的歌词谁写的啊 | 谁给{}写的词
    askBack: what has {} written lyrics for | which songs have words by {} | {}填过哪些词 | 哪些歌的词出自{}
  album:
    from: song
    to: album
    names: on_album | album | appears_on | in_release | albumid | 所属专辑 | 专辑
    inverseNames: tracks | tracklist | contains | 曲目
    nouns: album | parent record | 所属专辑 | 专辑
    backNouns: track | song | 曲目 | 歌
    links: is on | appear on/appears on/appeared on | 收录于
    backLinks: include/includes/included | contain/contains/contained | 收录
    ask: which record do I buy to get {} | where can I find {} | what is {} taken from | {}出自哪张碟 | {}收在哪张里面 | 哪张唱片能听到{}
    askBack: what's on {} | run through the tracklist of {} | {}里都有什么歌 | {}收了哪几首
  label:
    from: album
    to: label
    names: label | released_by | record_label | on_label | distrib | 唱片公司 | 发行方
    nouns: label | record company | 唱片公司 | 发行方
    backNouns: release | 发行作品
    links: is released by | come out on/comes out on/came out on
    backLinks: release/releases/released | put out/puts out/put out | 发行
    ask: who put {} out | whose catalogue is {} in | which company is behind {} | {}是哪家发的 | {}挂在哪个厂牌下 | 哪家公司出的{}
    askBack: what's in the catalogue of {} | what came out on {} | {}发过哪些碟 | {}旗下有什么唱片
  released:
    from: album
    to: date
    names: release_date | released | year | rel_dt | dropped_on | 发行日期 | 发行时间
    nouns: release date | release year | 发行日期 | 发行年份
    links: is released in | drop in/drops in/dropped in | 发行于
    ask: when did {} drop | what year is {} from | how long has {} been out | {}哪年发的 | {}是啥时候出的 | {}出来多久了
    check: is {} new | is {} from the eighties | {}是老专辑吗 | {}发了没
  duration:
    from: song
    to: number
    names: duration | length_sec | duration_ms | runtime | tracklen | 时长 | 长度
    nouns: duration | length | running time | 时长 | 长度
    links: last/lasts/lasted | run for/runs for/ran for
    ask: how long is {} | how many minutes does {} go on for | how long does it take to hear {} | {}有几分钟 | {}听完要多久 | {}多长啊
    check: is {} a long one | is {} under three minutes | {}长不长 | {}超过五分钟了吗
  style:
    from: song
    to: text
    names: genre | style | has_genre | music_type | in_style | 曲风 | 流派
    nouns: genre | style | 曲风 | 风格
    links: is classed as | 属于
    ask: what kind of music is {} | what does {} sound like | is {} rock or pop | {}是什么路子的音乐 | {}算哪种歌 | {}是摇滚还是民谣
    check: is {} jazz | is {} a rock song | {}是民谣吗 | {}算不算说唱
  mood:
    from: song
    to: text
    names: tags | mood | has_tag | tagged | vibe | user_labels | 标签 | 情绪
    nouns: tag | mood | 标签 | 情绪
    links: is tagged | is tagged as
    ask: what's the vibe of {} | how do listeners describe {} | how does {} make you feel | {}听着是什么感觉 | 大家给{}贴了啥词 | {}适合什么心情听
    check: is {} sad | is {} upbeat | {}伤感吗 | {}是不是很欢快
  plays:
    from: song
    to: number
    names: play_count | streams | listens | num_plays | timesplayed | 播放量 | 播放次数
    nouns: play count | number of streams | 播放量 | 收听次数
    ask: how often has {} been streamed | how big a hit is {} | how many people listened to {} | {}被听了多少遍 | {}有多红 | 多少人听过{}
    check: is {} a hit | is {} obscure | {}火不火 | {}是冷门歌吗
shortcuts:
  - path: album/^album
    nouns: track on the same album | 同专辑歌曲
    ask: what else is on the record with {} | 和{}同一张专辑的还有啥
  - path: singer/^singer
    nouns: song by the same singer | 同一歌手的歌
    ask: more from whoever sings {} | what else has the singer of {} done | 唱{}的人还唱过什么
  - path: ^singer/singer
    nouns: duet partner | 合唱搭档
    ask: who has {} sung with | {}跟谁合唱过
