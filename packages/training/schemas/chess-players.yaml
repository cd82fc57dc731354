types:
  player:
    nouns: player | chess player | grandmaster | GM | 棋手 | 大师 | 选手 | 棋士
    person: true
    examples: Anton Veresk | Leila Daryani | Piet Hollander | 许弈然 | 韦子墨
  game:
    nouns: game | encounter | battle | 对局 | 棋局 | 棋
    examples: Veresk-Daryani 2019 | the Lighthouse Immortal | game 4417 | 决赛第六局 | 许韦之战
  opening:
    nouns: opening | line | variation | 开局 | 布局 | 变例
    examples: Hollander Gambit | the Harbour Defence | Veresk Attack | 双翼弃兵 | 北岭防御
  tournament:
    nouns: tournament | event | tourney | 赛事 | 比赛 | 锦标赛
    examples: Marlow Masters | Norvik Open 2021 | 海川杯 | 长风快棋赛
relations:
  white:
    from: game
    to: player
    names: white | white_player | w_id | 白方 | 执白
    inverseNames: games_as_white | 执白对局
    nouns: white player | first mover | 白方 | 先手方
    backNouns: game as White | 执白对局
    backLinks: play White in/plays White in/played White in | 执白下
    ask: who had White in {} | who moved first in {} | who was behind the light pieces in {} | white side of {} | {}谁执白 | {}是谁先走的 | {}白方是哪位 | {}谁拿的先手
    askBack: in which games did {} move first | {}哪几盘是先手
  black:
    from: game
    to: player
    names: black | black_player | b_id | 黑方 | 执黑
    inverseNames: games_as_black | 执黑对局
    nouns: black player | second mover | 黑方 | 后手方
    backNouns: game as Black | 执黑对局
    backLinks: play Black in/plays Black in/played Black in | 执黑下
    ask: who had Black in {} | who moved second in {} | who sat behind the dark pieces in {} | black side of {} | {}谁执黑 | {}后走的是谁 | {}黑棋是谁下的 | {}谁是后手
    askBack: which games did {} have the dark pieces in | {}哪几盘拿的黑棋
  opening:
    from: game
    to: opening
    names: opening | eco | opened_with | 开局 | 开局类型
    nouns: opening | opening line | 开局 | 布局
    backNouns: example game | 实战对局
    links: open with/opens with/opened with | 采用
    ask: how did {} begin | what opening was {} | which line came up in {} | what theory were they following in {} | {}走的什么开局 | {}头几步是啥套路 | {}是怎么起手的 | {}摆的哪种阵
    askBack: show me {} in action | 哪些棋下出过{}
    check: was {} a gambit | {}走的是弃兵吗
  variation:
    from: opening
    to: opening
    names: variation_of | parent_line | branches_from | 所属开局 | 主变
    inverseNames: sidelines | variations | 分支变例
    nouns: parent opening | main line | 母开局 | 主变
    backNouns: sideline | sub-variation | 分支 | 变例
    links: branch from/branches from/branched from | 衍生自
    ask: what is {} a variation of | what does {} arise from | which family does {} sit in | what do I have to play to get into {} | {}是哪个开局的变例 | {}从哪路变出来的 | {}归在哪个体系下 | 要走成{}得先下什么
    askBack: where can {} lead | {}往下有哪些变化
  played_at:
    from: game
    to: tournament
    names: event | played_at | tmt | 所属赛事 | 比赛
    inverseNames: games | 对局列表
    nouns: tournament | event | 赛事 | 比赛
    backNouns: game | 对局
    links: is played at | 出自
    ask: where was {} played | which tournament is {} from | what was the occasion for {} | what competition produced {} | {}是哪个比赛下的 | {}出自什么赛事 | {}是在什么场合下的 | {}是哪个杯赛里的棋
    askBack: what was played at {} | {}留下了哪些棋谱
  second:
    from: player
    to: player
    names: second | assisted_by | prep_partner | 助手 | 陪练
    nouns: second | assistant | analyst | 助手 | 陪练
    links: is assisted by | 聘请
    backLinks: assist/assists/assisted | 协助 | 辅佐
    ask: who does the prep for {} | who is second to {} | who helps {} behind the scenes | who assists {} | 谁帮{}备战 | {}的助手是谁 | {}背后是谁在拆棋 | 谁给{}当陪练
    askBack: whose team is {} working on | {}在给谁打下手
  champion:
    from: tournament
    to: player
    names: winner | champion | first_place | 冠军 | 优胜者
    nouns: winner | champ | 冠军 | 头名
    backNouns: tournament win | 夺冠赛事
    links: is won by
    backLinks: win/wins/won | 赢得 | 拿下
    ask: who won {} | who finished top at {} | who took the trophy home from {} | who came out ahead at {} | {}谁夺冠了 | {}第一是谁 | {}奖杯被谁捧走了 | {}冠军是哪位
    askBack: what trophies does {} have | {}在哪些比赛登过顶
  elo:
    from: player
    to: number
    names: elo | rating | std_rtg | 等级分 | 积分
    nouns: rating | Elo | 等级分 | 积分
    links: is rated | 等级分为
    ask: how strong is {} | {} elo | what's {} rated | what number is next to {} on the list | {}多少分 | {}棋力多高 | {}等级分多少 | {}水平到啥程度了
    check: is {} over 2700 | {}过2600了吗
  moves:
    from: game
    to: number
    names: moves | move_count | n_mv | 回合数 | 步数
    nouns: move count | length | 回合数 | 步数
    ask: how many moves was {} | how long did {} go on | how quickly was {} over | on what move did {} end | {}下了多少步 | {}几个回合结束的 | {}磨了多长 | {}到第几手才完
    check: was {} a miniature | {}超过一百步了吗
  result:
    from: game
    to: text
    names: result | outcome | res | 结果 | 胜负
    nouns: result | outcome | 结果 | 赛果
    links: end in/ends in/ended in | 结果为
    ask: how did {} end | result of {} | how did {} turn out | which way did {} go | {}结果咋样 | {}最后是赢是和 | {}几比几 | {}怎么收场的
    check: was {} a draw | {}和了吗
  handle:
    from: player
    to: text
    names: aliases | online_handle | usr_nm | 网名 | 别名
    nouns: handle | username | alias | 网名 | 账号名 | 马甲
    links: go by/goes by/went by | 又名
    ask: what does {} go by online | username of {} | how do I find {} on the blitz servers | what account is {} hiding behind | {}网上叫啥 | {}的马甲是哪个 | {}下网棋用什么号 | {}网名是什么
    check: does {} have an online handle | {}有小号吗
  titled:
    from: player
    to: date
    names: gm_since | title_year | gm_dt | 晋升时间 | 获称号年份
    nouns: title year | date of the GM title | 晋升时间 | 获称号年份
    ask: when did {} make GM | title year for {} | since when has {} been a grandmaster | when did {} get the title | {}哪年升的特级大师 | {}啥时候拿到称号 | {}晋升是什么时候 | {}从哪年起算特大
    check: was {} a GM before 2010 | {}是去年才晋升的吗
