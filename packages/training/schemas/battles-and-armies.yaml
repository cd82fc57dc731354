types:
  battle:
    nouns: battle | engagement | 战役 | 战斗
    examples: Battle of Harrow Ford | Siege of Velmark | Second Battle of Ashmoor | 落雁坡之战 | 青石关大捷
  army:
    nouns: army | force | 军队 | 部队
    examples: Army of the Western March | 7th Corvane Legion | the Grey Host | 镇北军 | 第九混成旅
  commander:
    nouns: commander | general | 将领 | 将军
    person: true
    examples: Aldric Thorne | Ysolde Varga | Marshal Dubrek | 霍定川 | 裴长缨
  war:
    nouns: war | conflict | 战争 | 战事
    examples: War of the Three Crowns | the Salt War | Lorrish Rebellion | 河朔七年战争 | 南岭之乱
relations:
  victor:
    from: battle
    to: army
    names: victor | won_by | winning_side | win_force_id | 胜方 | 获胜部队
    inverseNames: won | victories | 胜绩
    nouns: victor | winning side | 胜方 | 赢家
    backNouns: victory | 胜仗
    links: is won by
    backLinks: win/wins/won | 打赢
    ask: who came out on top at {} | which side carried the day in {} | who held the field after {} | in whose favour did {} end | {}最后谁赢了 | {}是哪边占了上风 | {}谁笑到了最后 | {}打完是哪支队伍凯旋的
    askBack: where did {} triumph | which fights went well for {} | {}在哪几仗里得了手 | {}有哪些拿得出手的战绩
  loser:
    from: battle
    to: army
    names: defeated_side | lost_by | loser | vanquished | 败方 | 战败部队
    inverseNames: lost | defeats | 败绩
    nouns: losing side | loser | 败方 | 战败方
    backNouns: defeat | 败仗
    links: is lost by
    backLinks: lose/loses/lost | 输掉
    ask: who got routed at {} | which side came off worse in {} | who had to run from {} | whose lines broke during {} | {}是谁吃了败仗 | {}哪边被打垮了 | 谁在{}里栽了跟头 | {}溃逃的是哪路人马
    askBack: where was {} beaten | which fights went badly for {} | {}在哪儿栽过 | {}哪几仗没打过人家
  war:
    from: battle
    to: war
    names: part_of | conflict | war_id | during | 所属战争 | 战争
    inverseNames: battles | engagements | 包含战役
    nouns: war | wider conflict | 所属战争
    backNouns: battle | 战役
    links: is part of | is fought during | 属于
    ask: what larger struggle was {} an episode in | which war saw {} | what was the bigger fight around {} | put {} in its wider conflict | {}是哪场战争里的事 | {}的大背景是什么战事 | 打{}那会儿正闹什么兵祸 | {}算在哪场大战里头
    askBack: what fighting took place in {} | list the clashes of {} | {}期间都打了哪些仗 | {}里有过哪几次交锋
  leader:
    from: army
    to: commander
    names: commanded_by | cmdr | led_by | co | 统帅 | 主将
    inverseNames: commands | leads | 统领部队
    nouns: commander | leader | 统帅 | 主将
    backNouns: command | 麾下部队
    links: is led by | serve under/serves under/served under | 听命于
    backLinks: command/commands/commanded | 统领 | 指挥
    ask: who gave the orders in {} | who was at the head of {} | whose banner did {} march under | who did {} answer to | {}是谁带的 | {}听谁的号令 | 谁给{}挂帅 | {}的兵权在谁手上
    askBack: which troops followed {} | what was {} put in charge of | {}手底下有哪些兵马 | {}带过哪支队伍
  ally:
    from: army
    to: army
    mutual: true
    names: allied_with | ally | coalition_partner | 盟军 | 友军
    nouns: ally | coalition partner | 盟军 | 友军
    links: is allied with | side with/sides with/sided with | 联合
    ask: who fought alongside {} | who was on the same side as {} | who could {} count on for help | who joined forces with {} | 谁跟{}是一伙的 | {}和哪支队伍并肩作战 | {}跟谁联过手 | 哪路人马站在{}这边
    check: did {} fight alone | did anyone side with {} | {}是孤军作战吗 | {}有帮手吗
  fought:
    from: battle
    to: date
    names: fought_on | battle_date | dt | occurred | 交战日期 | 发生时间
    nouns: date | 交战日期 | 时间
    links: is fought on | 发生于
    ask: when was {} | what year did the two sides meet at {} | how far back was {} | on what day did {} kick off | {}是哪年打的 | {}啥时候开的火 | {}是多久以前的事 | {}哪天打响
    check: was {} before 1800 | did {} happen in winter | {}是上个世纪的事吗 | {}是冬天打的吗
  casualties:
    from: battle
    to: number
    names: casualties | kia_wia | losses | cas_total | 伤亡人数 | 伤亡
    nouns: casualty count | toll | 伤亡人数 | 伤亡
    ask: how bloody was {} | how many fell at {} | what was the human cost of {} | how many were killed or wounded in {} | {}死伤多少 | {}折了多少人 | {}打得有多惨烈 | {}倒下了多少将士
    check: was {} a bloodbath | did more than ten thousand fall at {} | {}死的人多吗 | {}惨不惨烈
  strength:
    from: army
    to: number
    names: strength | troop_count | manpower | n_men | 兵力 | 员额
    nouns: strength | troop count | 兵力 | 人数
    links: number/numbers/numbered | 拥兵
    ask: how big was {} | how many men could {} field | how many soldiers marched with {} | boots on the ground for {} | {}有多少人马 | {}号称几万 | {}能拉出多少兵 | {}规模多大
    check: was {} a large force | did {} top fifty thousand men | {}人多势众吗 | {}有没有十万人
  rank:
    from: commander
    to: text
    names: rank | highest_rank | grade | rnk | 军衔 | 军阶
    nouns: rank | grade | 军衔 | 军阶
    links: is promoted to | 官至
    ask: how high did {} rise | what was {} promoted to in the end | how would a soldier address {} | how senior was {} | {}官做到多大 | {}是什么级别 | {}肩上扛的什么衔 | {}最后升到了哪一级
    check: did {} ever make marshal | was {} only a colonel | {}当上元帅了吗 | {}是上将吗
  cause:
    from: war
    to: text
    names: casus_belli | cause | trigger | 起因 | 导火索
    nouns: cause | trigger | 起因 | 导火索
    links: is sparked by | 起因于
    ask: why did {} break out | what set off {} | what was {} all about | what were they fighting over in {} | {}为啥打起来 | {}争的是什么 | {}是怎么挑起来的 | 什么事引爆了{}
    check: was {} about land | did religion start {} | {}是为了抢地盘吗 | {}是争王位闹的吗
shortcuts:
  - path: victor/leader
    nouns: victorious general | 获胜主将
    ask: which general won {} | who led the winners at {} | {}是哪位将军打赢的 | {}赢的那边谁带兵
  - path: loser/leader
    nouns: defeated general | 败将
    ask: which general was beaten at {} | {}输的那边是谁指挥的
