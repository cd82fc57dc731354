types:
  team:
    nouns: team | squad | org | 战队 | 队伍 | 俱乐部
    examples: Void Herons | Team Kilowatt | NXR Academy | 赤霄电竞 | 夜航战队
  player:
    nouns: player | pro | 选手 | 职业哥
    person: true
    examples: zeroPing | Mika Torvald | Fl1nt | 阿澈 | 小满丶
  tournament:
    nouns: tournament | event | 赛事 | 比赛
    examples: Rift Masters 2024 | Polar Open | 星火杯 | 春季冠军赛
relations:
  team:
    from: player
    to: team
    names: plays_for | current_team | org_id | 所属战队 | 现役队伍
    inverseNames: roster | lineup | 现役阵容
    nouns: team | current team | 战队 | 东家
    backNouns: player | member | 队员
    links: play for/plays for/played for | 效力于
    backLinks: field/fields/fielded | 派出
    ask: whose jersey does {} wear | where's {} at now | who signed {} | what tag does {} play under | {}现在在哪打 | {}哪个队的 | {}被谁签了 | {}穿哪家队服
    askBack: who's on {} | {}现在是哪几个人
    check: is {} a free agent | {}有队要吗
  former:
    from: player
    to: team
    names: ex_team | prev_org | formerly_with | 前战队 | 曾效力
    inverseNames: alumni | ex_players | 离队选手
    nouns: former team | old team | 老东家 | 前战队
    backNouns: former player | 前队员
    links: leave/leaves/left | 离开
    ask: where was {} before | who let {} go | where did {} transfer from | which orgs has {} moved on from | {}以前在哪打 | {}是从哪转来的 | {}之前待过哪些队 | 哪家把{}放走了
    askBack: who has walked away from {} | {}走了哪些人
    check: has {} ever switched teams | {}转过会吗
  rival:
    from: team
    to: team
    mutual: true
    names: rival | rivalry_with | derby_opp | 宿敌 | 老对手
    nouns: rival | arch-rival | 宿敌 | 老对手
    ask: who does {} most want to beat | who's the grudge match for {} | who has bad blood with {} | who do fans of {} love to hate | {}跟谁是冤家 | {}打谁算恩怨局 | {}最不想输给谁 | {}的粉丝老跟哪家吵
    check: does {} have a grudge with anyone | {}有死对头吗
  winner:
    from: tournament
    to: team
    names: champion | winner | place_1 | 冠军 | 夺冠队伍
    inverseNames: titles | won | 所获冠军
    nouns: champion | winner | 冠军
    backNouns: title | 夺冠赛事
    links: is won by
    backLinks: win/wins/won | 拿下 | 赢得
    ask: who took {} | who lifted the trophy at {} | who came out on top at {} | last team standing at {} | {}谁捧杯了 | {}谁笑到最后 | {}哪队淋的金雨 | {}最后谁赢了
    askBack: what's in the trophy case of {} | {}拿过啥冠军
    check: has {} been decided | {}决出胜负了吗
  runnerup:
    from: tournament
    to: team
    names: runner_up | place_2 | losing_finalist | 亚军 | 第二名
    nouns: runner-up | 亚军
    ask: who lost the final of {} | who came second at {} | who fell at the last hurdle in {} | silver at {} | {}决赛谁输了 | {}谁拿的第二 | {}哪队差一步夺冠 | {}谁倒在最后一轮
    askBack: which finals did {} lose | {}在哪些比赛屈居第二
  mvp:
    from: tournament
    to: player
    names: mvp | best_player | fmvp_id | 最有价值选手 | 最佳选手
    nouns: MVP | best player | 最佳选手
    ask: who carried hardest at {} | who got the individual award at {} | standout of {} | who was voted best at {} | {}谁最C | {}的个人大奖给了谁 | {}发挥最炸的是谁 | {}谁被评成全场最佳
    askBack: where was {} named best player | {}在哪些比赛拿过最佳
  role:
    from: player
    to: text
    names: role | pos | lane | 位置 | 分路
    nouns: role | position | 位置 | 分路
    links: play as/plays as/played as | 担任
    ask: what does {} play | which lane is {} in | what's the job of {} in game | what slot does {} fill | {}打啥位 | {}走哪条路 | {}在队里负责干啥 | {}是几号位
    check: is {} a support | {}是打野吗
  contract:
    from: player
    to: date
    names: contract_end | signed_thru | exp_dt | 合同到期 | 合约截止日
    nouns: contract end date | 合同到期日
    links: is signed through | 签到
    ask: when can {} walk | how long is {} locked in | when does {} hit free agency | when is the deal for {} up | {}啥时候恢复自由身 | {}签到哪年 | {}最早什么时候能走人 | {}哪天约满
    check: is the deal for {} up this year | {}快约满了吗
  pool:
    from: tournament
    to: number
    names: prize_pool | purse | pp_usd | 奖金池 | 总奖金
    nouns: prize pool | purse | 奖金池 | 总奖金
    ask: how much is up for grabs at {} | what's on the line at {} in cash | what does {} pay out | how big is the pot at {} | {}一共发多少钱 | {}有多少钱可分 | {}池子多大 | 打{}总共能瓜分多少
    check: is there big money in {} | {}给钱多吗
  winrate:
    from: team
    to: number
    names: win_rate | wr_pct | wl_ratio | 胜率 | 赛季胜率
    nouns: win rate | 胜率
    ask: how often does {} win | what share of games does {} take | how's the record of {} | wr for {} | {}十把能赢几把 | {}战绩咋样 | {}赢的场次占几成 | {}有多能赢
    check: does {} win more than it loses | {}是不是老输
  game:
    from: team
    to: text
    names: game | discipline | title_played | 项目 | 参赛游戏
    nouns: game | discipline | 项目
    links: compete in/competes in/competed in | 主攻
    ask: what does {} compete in | which scene is {} part of | what title does {} grind | what game is {} known for | {}是打啥的 | {}玩哪个游戏 | {}混哪个项目 | {}靠什么游戏吃饭
    check: does {} play a shooter | {}是打手游的吗
shortcuts:
  - path: team/^team
    nouns: teammate | 队友
    ask: who does {} play alongside | {}跟谁一个队
