types:
  athlete:
    nouns: athlete | Olympian | medallist | competitor | 运动员 | 选手 | 健儿 | 名将
    person: true
    examples: Tessa Lindqvist | Kofi Brandt | Yuna Sato-Reyes | 刘跃然 | 陈若溪
  event:
    nouns: event | final | contest | 项目 | 决赛 | 比赛
    examples: Women's 400m Hurdles 2032 | men's sabre final | 女子十米台决赛 | 男子举重73公斤级
  games:
    nouns: Games | Olympics | Olympiad | 奥运会 | 奥运 | 赛会
    examples: Port Ellis 2032 | the Norvik Winter Games | 海川奥运会 | 北岭冬奥会
  country:
    nouns: country | nation | team | 国家 | 代表团 | 队
    examples: Valdoria | Norland | 西澜国 | 卡维亚
relations:
  gold:
    from: event
    to: athlete
    names: gold | won_by | gold_medallist | pos1 | 金牌得主 | 冠军
    inverseNames: golds | won | 夺金项目
    nouns: gold medallist | champion | winner | 冠军 | 金牌得主
    backNouns: title | gold-medal event | 夺金项目
    links: is won by
    backLinks: win/wins/won | 赢得 | 拿下
    ask: who took gold in {} | who topped the podium in {} | who won {} | whose anthem played after {} | {}谁拿的金牌 | {}第一名是谁 | {}谁站上了最高领奖台 | {}谁笑到了最后
    askBack: what did {} win | {}在哪些项目上夺过金
  silver:
    from: event
    to: athlete
    names: silver | runner_up | pos2 | 银牌得主 | 亚军
    nouns: silver medallist | runner-up | 亚军 | 银牌得主
    backNouns: silver-medal event | 摘银项目
    backLinks: take silver in/takes silver in/took silver in | 摘银于
    ask: who came second in {} | silver in {} | who just missed out on gold in {} | who was runner-up in {} | {}谁第二 | {}银牌归谁了 | {}谁差一步夺冠 | {}屈居亚军的是哪位
    askBack: where did {} have to settle for second | {}在哪项上拿了第二
  held_at:
    from: event
    to: games
    names: games | held_at | edition_id | 所属届次 | 赛会
    inverseNames: programme | events | 比赛项目
    nouns: Games | edition | 届次 | 所属奥运会
    backNouns: event | 项目
    links: is held at | 属于
    ask: which Olympics was {} at | what Games had {} | {} was part of which edition | at which Olympiad did {} happen | {}是哪届的 | {}是哪次奥运会上比的 | 哪一届有{} | {}是哪回奥运的事
    askBack: what was on the programme at {} | {}都比了些啥
  host:
    from: games
    to: country
    names: host | hosted_by | host_noc | 主办国 | 东道主
    nouns: host | host nation | 东道主 | 主办国
    links: is hosted by | 落户
    backLinks: host/hosts/hosted | stage/stages/staged | 主办 | 承办
    ask: who hosted {} | where was {} held | which country put on {} | who had home advantage at {} | {}在哪国办的 | {}东道主是谁 | {}是谁家的主场 | 哪个国家承办了{}
    askBack: which Olympics has {} put on | {}办过哪几届
  represents:
    from: athlete
    to: country
    names: represents | noc | team_code | 代表国家 | 代表团
    inverseNames: squad | athletes | 参赛选手
    nouns: country | national team | 代表团 | 国家
    backNouns: athlete | Olympian | 选手 | 运动员
    links: represent/represents/represented | compete for/competes for/competed for | 代表
    ask: who does {} compete for | what flag is {} under | which country does {} represent | whose colours does {} wear | {}是哪国的 | {}代表谁出战 | {}披的哪国战袍 | {}是哪个队的人
    askBack: who did {} send | {}派了谁去
    check: is {} on the home team | {}是中国队的吗
  coach:
    from: athlete
    to: athlete
    names: coach | coached_by | trainer_ref | 教练 | 主管教练
    inverseNames: coaches | charges | 弟子
    nouns: coach | trainer | 教练 | 指导
    backNouns: trainee | pupil | 弟子 | 队员
    links: is coached by | 师从
    backLinks: coach/coaches/coached | 执教 | 带
    ask: who coaches {} | who's in the corner of {} | who got {} into shape | who does {} train under | {}是谁带的 | {}教练是谁 | {}跟着谁练 | 谁把{}练出来的
    askBack: who trains under {} | {}手下有哪些队员
  medals:
    from: athlete
    to: number
    names: medal_count | total_medals | gsb_tot | 奖牌数 | 奖牌总数
    nouns: medal count | medal haul | tally | 奖牌数 | 奖牌总数
    ask: how many medals has {} got | how many times has {} made the podium | how much hardware does {} own | career tally for {} | {}拿过几块牌 | {}上过几次领奖台 | {}奖牌总数多少 | {}家里攒了多少枚
    check: has {} ever medalled | {}拿过牌吗
  height:
    from: athlete
    to: number
    names: height | ht_cm | stature | 身高 | 身高厘米
    nouns: height | 身高 | 个头
    ask: how tall is {} | height of {} | what does {} stand in socks | {} in feet and inches | {}多高 | {}一米几 | {}身高多少 | {}个头有多大
    check: is {} over six feet | {}个子高吗
  mark:
    from: event
    to: text
    names: winning_mark | best_result | res_txt | 夺冠成绩 | 最好成绩
    nouns: winning mark | winning result | 夺冠成绩 | 冠军成绩
    ask: what did it take to win {} | winning mark in {} | how fast was {} won | what was the top score in {} | {}夺冠成绩是多少 | {}第一名跑了多少 | {}最高分多少 | 赢下{}靠的是什么成绩
  opening:
    from: games
    to: date
    names: opening_date | opened_on | oc_dt | 开幕日期 | 开幕时间
    nouns: opening date | start date | 开幕日期 | 开幕时间
    links: open on/opens on/opened on | 开幕于
    ask: when did {} kick off | opening date of {} | when was the flame lit at {} | what day did {} open | {}哪天开幕 | {}啥时候点的火 | {}几号开始的 | {}是哪年开的
    check: has {} started | {}开幕了没
shortcuts:
  - path: gold/represents
    nouns: winning nation | 夺冠国家
    ask: which country won {} | {}的金牌被哪国拿了
