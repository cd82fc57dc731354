types:
  race:
    nouns: race | grand prix | 比赛 | 大奖赛
    examples: Valdora Grand Prix | Kestrel 500 | 12 Hours of Marnay | 海岬大奖赛 | 天麓耐力赛
  driver:
    nouns: driver | racer | 车手 | 赛车手
    person: true
    examples: Nico Valtieri | Saskia Dunmore | Teo Akande | 陆骁 | 韩一驰
  team:
    nouns: team | constructor | 车队 | 队伍
    examples: Scuderia Falcone | Arrowline Racing | BRX Motorsport | 赤焰车队 | 凌风赛车
  circuit:
    nouns: circuit | track | 赛道 | 赛车场
    examples: Autodromo di Serra | Foxhollow Park | Eisenring | 翠湖国际赛车场 | 龙脊山赛道
relations:
  winner:
    from: race
    to: driver
    names: winner | p1 | won_by | first_place | 冠军 | 获胜车手
    inverseNames: wins | victories | 夺冠场次
    nouns: winner | 冠军
    backNouns: win | 胜场
    links: is won by
    backLinks: win/wins/won | 赢得 | 拿下
    ask: who took the chequered flag at {} | who crossed the line first in {} | who stood on the top step after {} | P1 at {} | {}谁第一个冲线 | {}谁站上了最高领奖台 | {}被谁拿下了 | {}跑第一的是谁
    askBack: where has {} finished first | {}在哪几站跑了第一
  pole:
    from: race
    to: driver
    names: pole_sitter | pole | grid_1 | quali_p1 | 杆位车手 | 杆位
    inverseNames: poles | 杆位场次
    nouns: pole sitter | 杆位得主
    backLinks: take pole at/takes pole at/took pole at | 头位发车于
    ask: who started {} from the very front | who topped qualifying for {} | who led the grid at {} | who lined up first for {} | {}谁头一个发车 | {}排位赛谁最快 | {}起跑时谁排最前 | {}的头位让谁抢了
    askBack: where did {} qualify fastest | {}哪几站排位第一
  retired:
    from: driver
    to: race
    names: dnf | retired_from | did_not_finish | 退赛场次 | 未完赛
    inverseNames: retirements | 退赛车手
    nouns: retirement | DNF | 退赛场次
    links: retire from/retires from/retired from | drop out of/drops out of/dropped out of | 中途退出
    ask: where did {} fail to see the flag | which races ended early for {} | where did {} crash out or break down | where did {} have to park it | {}哪几场没跑完 | {}在哪站半路趴窝了 | {}哪场撞车出局了 | {}哪些比赛提前收工
    askBack: who didn't make it to the end of {} | {}有谁没跑到终点
    check: has {} always made the finish | {}每场都跑完了吗
  team:
    from: driver
    to: team
    names: drives_for | constructor_id | seat | 所属车队 | 效力车队
    inverseNames: lineup | drivers | 车手阵容
    nouns: team | 车队 | 东家
    backNouns: driver | 车手
    links: drive for/drives for/drove for | 效力于
    ask: whose car is {} in | where does {} have a seat | whose colours does {} wear | who signed {} | {}开的是哪家的车 | {}给谁跑 | {}签在哪个队 | {}穿哪家的队服
    askBack: who is behind the wheel for {} | {}派谁上场
  venue:
    from: race
    to: circuit
    names: circuit | held_at | trk | 举办赛道 | 场地
    inverseNames: hosts | 承办赛事
    nouns: venue | circuit | 举办地 | 赛道
    links: is held at | 举办于
    backLinks: host/hosts/hosted | 承办
    ask: where is {} run | where do I go to watch {} | what tarmac do they use for {} | which track stages {} | {}在哪儿跑 | 看{}得去哪 | {}用的哪条道 | {}放在什么地方比
    askBack: what is on at {} | {}办过哪些比赛
  day:
    from: race
    to: date
    names: race_date | race_day | sched_dt | 比赛日期 | 正赛日
    nouns: race day | date | 比赛日期
    links: is run on | 开赛于
    ask: when is lights out for {} | which weekend is {} | where does {} fall on the calendar | what day do they run {} | {}哪天开跑 | {}排在几月 | {}啥时候发车 | {}是哪个周末
    check: has {} been run yet | is {} this weekend | {}比完了吗 | {}是这周末吗
  laps:
    from: race
    to: number
    names: laps | n_laps | lap_total | 圈数 | 总圈数
    nouns: lap count | 圈数
    ask: how many times do they go round in {} | how many tours make up {} | over how many laps is {} | how many times do cars pass the pits in {} | {}要跑几圈 | {}得绕多少趟 | {}绕场几周才算完 | {}一共转多少圈
    check: is {} over sixty laps | {}有五十圈吗
  length:
    from: circuit
    to: number
    names: length_km | lap_dist | trk_len | 单圈长度 | 赛道全长
    nouns: length | lap distance | 单圈长度 | 全长
    ask: how far is it once round {} | how many kilometres is {} | how long is {} | what distance does one tour of {} cover | {}一圈多长 | 绕{}一趟有几公里 | {}从起点回到起点多远 | {}跑一周是多少米
    check: is {} a short track | {}一圈超过五公里吗
  points:
    from: driver
    to: number
    names: points | pts | champ_pts | 积分 | 赛季积分
    nouns: points total | tally | 积分
    links: score/scores/scored | 积
    ask: how much has {} scored this season | what is {} on in the championship | how many has {} racked up so far | what is the haul of {} this year | {}攒了多少分 | {}今年拿了几分 | {}榜上现在多少分 | {}这赛季进账几分
    check: has {} scored yet | {}开张得分了吗
  engine:
    from: team
    to: text
    names: engine | power_unit | pu_make | 引擎 | 动力单元
    nouns: engine | power unit | 引擎 | 发动机
    links: is powered by | 搭载
    ask: what is in the back of the cars of {} | what powers {} | whose motor does {} run | what does {} have under the cover | {}用的哪家动力 | {}车里装的什么机器 | {}的车靠啥驱动 | {}配的是哪款心脏
    check: does {} run a hybrid | {}用的是混动吗
shortcuts:
  - path: team/^team
    nouns: teammate | 队友
    ask: who shares a garage with {} | who is in the sister car to {} | 谁跟{}一个队 | {}的搭档是谁
  - path: winner/team
    nouns: winning team | 冠军车队
    ask: whose car won {} | {}是哪家的车赢了
