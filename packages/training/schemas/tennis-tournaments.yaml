types:
  player:
    nouns: player | tennis player | 球员 | 选手
    person: true
    examples: Katya Morvane | Luis Etxeberri | Jun Halloway | 沈若彤 | 程亦凡
  match:
    nouns: match | tie | 比赛 | 对局
    examples: the Belmora Open final | Semifinal B | Match 214 | 女单决赛 | 男单第三轮第五场
  tournament:
    nouns: tournament | event | 赛事 | 锦标赛
    examples: Belmora Open | Lakeside Masters | Coupe d'Arvenne | 江湾公开赛 | 南屿大师赛
  coach:
    nouns: coach | trainer | 教练 | 教练员
    person: true
    examples: Piet Randall | Oksana Breve | 马国梁 | 杜文清
relations:
  winner:
    from: match
    to: player
    names: winner_id | won_by | w_name | 胜者 | 获胜方
    inverseNames: matches_won | 胜场
    nouns: winner | 胜者 | 赢家
    backNouns: win | 胜场
    links: is won by
    backLinks: win/wins/won | 赢下
    ask: who came through {} | who took {} | who advanced from {} | who converted match point in {} | {}谁赢了 | {}打完谁晋级 | {}是谁拿下的 | 谁从{}里杀出来了
    askBack: which matches went the way of {} | {}哪几场过关了
  loser:
    from: match
    to: player
    names: loser_id | lost_by | l_name | 负者 | 落败方
    inverseNames: matches_lost | 负场
    nouns: loser | 负者 | 输家
    backNouns: loss | defeat | 败绩
    backLinks: lose/loses/lost | 输掉
    ask: who went out in {} | who got knocked out in {} | whose run ended with {} | who fell short in {} | {}谁被淘汰了 | 谁止步于{} | {}打完谁卷铺盖回家 | {}是谁没顶住
    askBack: where did {} come unstuck | {}在哪几场翻了车
  event:
    from: match
    to: tournament
    names: tourney_id | played_at | event | 所属赛事 | 赛事
    inverseNames: draw | matches | 场次
    nouns: tournament | 所属赛事
    backNouns: match | 比赛
    links: is played at | 属于
    ask: which draw was {} in | what competition was {} part of | at which stop on the tour was {} | what title was {} a step toward | {}是哪一站的 | {}是在什么杯赛上打的 | {}出自哪项赛事 | {}算哪个公开赛里的
    askBack: what is on the order of play at {} | {}都排了哪些场
  coach:
    from: player
    to: coach
    names: coached_by | coach | trains_with | 教练 | 主教练
    inverseNames: coaches | charges | 执教球员
    nouns: coach | 教练
    backNouns: pupil | 弟子
    links: train under/trains under/trained under | 受训于
    backLinks: coach/coaches/coached | 执教
    ask: who sits in the box for {} | who runs practice for {} | who works on the game of {} | who is guiding {} these days | {}跟谁练球 | 谁在带{} | {}的球是谁教的 | 场边给{}支招的是谁
    askBack: who is {} working with | {}手下带着谁
  partner:
    from: player
    to: player
    mutual: true
    names: doubles_partner | pairs_with | dbl_mate | 双打搭档 | 配对
    nouns: doubles partner | 双打搭档
    links: pair with/pairs with/paired with | 搭档
    ask: who does {} team up with | who shares a side of the net with {} | who is the other half of the pair with {} | who plays alongside {} | {}跟谁配对 | {}打双打找谁 | 谁和{}是一对组合 | {}和谁联手上场
    check: does {} play doubles | {}打双打吗
  rank:
    from: player
    to: number
    names: ranking | rank | world_no | sgl_rk | 世界排名 | 排名
    nouns: ranking | world ranking | 世界排名
    links: is ranked | 位列
    ask: what number in the world is {} | where does {} stand on the ladder | how high has {} got on the list | where is {} in the standings | {}世界第几 | {}现在排多少位 | {}在榜上什么位置 | {}名次咋样
    check: is {} top ten | is {} number one | {}进前一百了吗 | {}是世界第一吗
  hand:
    from: player
    to: text
    names: hand | plays | handedness | 持拍手 | 惯用手
    nouns: playing hand | 持拍手
    ask: which arm does {} serve with | lefty or righty for {} | which side does {} hold the racket on | what hand does {} hit with | {}用哪只手打 | {}左手还是右手 | {}拍子握在哪边 | {}发球使哪条胳膊
    check: is {} a lefty | is {} a southpaw | {}是左撇子吗 | {}是右手握拍吗
  surface:
    from: tournament
    to: text
    names: surface | court_type | surf | 场地类型 | 场地
    nouns: surface | court type | 场地类型
    links: is played on | 采用
    ask: what do they play on at {} | what is underfoot at {} | clay or grass at {} | what kind of courts does {} have | {}在什么地上打 | {}是红土还是硬地 | {}的球场铺的啥 | 打{}脚底下踩的是什么
    check: is {} on clay | is {} a grass event | {}是草地赛吗 | {}打的是硬地吗
  starts:
    from: tournament
    to: date
    names: start_date | tourney_date | opens | 开赛日期 | 开幕日
    nouns: start date | opening day | 开赛日期
    links: begin on/begins on/began on | 开幕于
    ask: when does {} get under way | when is the first ball struck at {} | what week is {} | when is day one of {} | {}几号开打 | {}啥时候揭幕 | {}首轮是哪天 | {}要等到几月
    check: has {} begun | {}开打了没
  score:
    from: match
    to: text
    names: score | scoreline | set_scores | 比分 | 盘分
    nouns: score | scoreline | 比分
    ask: how did the sets go in {} | what did the board read after {} | what did {} finish | give me {} set by set | {}几比几 | {}每盘打成啥样 | {}最后记分牌上是多少 | {}各盘小分报一下
    check: was {} over in straight sets | did {} have a tiebreak | {}打抢七了吗 | {}打满五盘了吗
  minutes:
    from: match
    to: number
    names: minutes | duration | mins_played | 用时 | 比赛时长
    nouns: duration | length | 用时 | 时长
    links: last/lasts/lasted | 耗时
    ask: how long did {} go on | how many hours were they on court for {} | how quickly was {} over | time on the clock for {} | {}打了多久 | {}鏖战了几个钟头 | {}多少分钟结束的 | {}耗了多长时间
    check: was {} a marathon | {}是场拉锯战吗
shortcuts:
  - path: ^winner/loser
    nouns: beaten opponent | 手下败将
    ask: who has {} beaten | who did {} knock out | {}赢过谁 | {}淘汰了哪些人
  - path: ^loser/winner
    nouns: conqueror | 克星
    ask: who beat {} | who sent {} home | {}输给过谁 | 谁把{}打出局的
