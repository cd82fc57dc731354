types:
  athlete:
    person: true
    nouns: athlete | player | 运动员 | 球员
    examples: Darnell Price | Luka Petrov | Aisha Coleman | T. J. Moss | 赵一鸣 | 韩晓旭
  team:
    nouns: team | franchise | 球队 | 队伍
    examples: Lakeport Herons | Denton Blaze | Capital Kings | 北原猛虎 | 南山飞鹰
  brand:
    nouns: brand | sponsor | company | 品牌 | 赞助商
    examples: Stride | Apex Gear | VoltAde | 飞踏 | 劲浪
  award:
    nouns: award | honour | trophy | 奖项 | 荣誉
    examples: Rookie of the Year | Finals MVP | 最佳防守球员 | 得分王
relations:
  team:
    from: athlete
    to: team
    names: team | plays_for | on_roster_of | tm | member_of | 所属球队 | 效力队伍
    inverseNames: roster | players | 球员名单
    nouns: team | current team | 球队 | 东家
    backNouns: player | roster member | 队员 | 球员
    links: play for/plays for/played for | suit up for/suits up for/suited up for | 效力于
    ask: whose jersey does {} wear | where does {} hoop | who is {} with now | {}在哪打球 | {}是哪队的人 | {}现在替谁打
    askBack: who's on {} | run down the roster of {} | {}都有哪些人 | 谁在{}打球
  draft:
    from: athlete
    to: team
    names: drafted_by | draft_team | picked_by | selected_by | draftedby | 选秀球队 | 选中球队
    inverseNames: drafted | draft_picks | 选中球员
    nouns: drafting team | draft team | 选秀球队 | 选中球队
    backNouns: draft pick | draftee | 选中的新秀
    links: is drafted by | is picked by
    backLinks: draft/drafts/drafted | pick/picks/picked | 选中
    ask: who took {} on draft night | who called {}'s name at the draft | who brought {} into the league | {}当年被谁挑走了 | {}是哪队选的 | 选秀时谁要了{}
    askBack: who did {} use their picks on | which rookies did {} take | {}选秀挑了谁 | {}的签都用在谁身上了
    check: did {} go undrafted | {}是落选秀吗 | {}被选上了吗
  sponsor:
    from: athlete
    to: brand
    names: sponsored_by | endorses | shoe_deal | sponsor | has_endorsement | 代言品牌 | 赞助商
    nouns: sponsor | endorsement | 赞助商 | 代言品牌
    backNouns: ambassador | endorser | 代言人
    links: endorse/endorses/endorsed | is sponsored by | 代言
    backLinks: sponsor/sponsors/sponsored | 赞助
    ask: whose shoes does {} wear | who does {} do adverts for | who has a deal with {} | {}穿哪家的鞋 | {}给谁打广告 | {}跟哪个牌子签了约
    askBack: who is the face of {} | who's in the ads for {} | {}请了谁代言 | 谁在给{}拍广告
  award:
    from: athlete
    to: award
    names: won | awards | honors | received_award | accolades | 获奖 | 荣誉
    inverseNames: winners | won_by | 得主
    nouns: award | honour | 奖项 | 荣誉
    backNouns: winner | recipient | 得主 | 获得者
    links: win/wins/won | receive/receives/received | 获得 | 拿过
    backLinks: go to/goes to/went to | 颁给
    ask: what's in {}'s trophy cabinet | what has {} been honoured with | what hardware does {} have | {}得过啥奖 | {}捧过哪些奖杯 | {}有什么拿得出手的荣誉
    askBack: who took home {} | who has been named {} | {}给了谁 | 谁当选过{}
    check: has {} won anything | {}拿过奖吗 | {}当过最有价值球员吗
  height:
    from: athlete
    to: number
    names: height | height_cm | ht | hgt_in | listed_height | 身高 | 身高厘米
    nouns: height | listed height | 身高 | 个头
    links: stand/stands/stood | measure/measures/measured
    ask: how tall is {} | what is {} listed at in feet | {}, how many centimetres | {}有多高 | {}两米几 | {}个子多高呀
    check: is {} a seven-footer | is {} tall | {}高不高 | {}有两米吗
  weight:
    from: athlete
    to: number
    names: weight | weight_kg | wt | lbs | bodymass | 体重 | 体重公斤
    nouns: weight | body weight | 体重 | 重量
    links: weigh/weighs/weighed | 重
    ask: how heavy is {} | what does {} tip the scales at | how many pounds is {} | {}有多重 | {}多少斤 | {}上秤得多少公斤
    check: is {} heavy | {}重不重 | {}超过一百公斤了吗
  points:
    from: athlete
    to: number
    names: ppg | points_per_game | pts | scoring_avg | avgpoints | 场均得分 | 得分
    nouns: scoring average | points per game | 场均得分 | 得分
    links: average/averages/averaged | 场均拿下
    ask: how much does {} put up a night | how many does {} score a game | what is {} averaging | {}一场能拿几分 | {}每场砍多少 | {}得分能力咋样
    check: is {} a big scorer | {}能得分吗 | {}一场有二十分吗
  salary:
    from: athlete
    to: number
    names: salary | salary_usd | earns | annual_pay | cap_hit | 年薪 | 薪水
    nouns: salary | pay | 年薪 | 工资
    links: earn/earns/earned | make/makes/made | 挣
    ask: how much does {} make | what is {} getting paid | how big is {}'s paycheck | {}一年挣多少 | {}拿多少钱 | 球队给{}开多少
    check: is {} well paid | {}挣得多吗 | {}拿的是顶薪吗
  debut:
    from: athlete
    to: date
    names: debut | first_game | rookie_year | turned_pro | from_yr | 首秀时间 | 出道年份
    nouns: debut date | rookie year | 首秀时间 | 出道年份
    links: debut in/debuts in/debuted in | 出道于
    ask: when did {} turn pro | how long has {} been in the league | when did {} first take the court | {}哪年进的联盟 | {}打了几年职业了 | {}第一场是什么时候
    check: is {} a rookie | is {} a veteran | {}是新秀吗 | {}算老将吗
  retired:
    from: athlete
    to: date
    names: retired | retired_on | last_season | career_end | to_yr | 退役时间 | 退役年份
    nouns: retirement date | final season | 退役时间 | 退役年份
    links: retire in/retires in/retired in | 退役于
    ask: when did {} hang it up | when did {} stop playing | when did {} call it a career | {}哪年退的 | {}打到什么时候 | {}啥时候告别赛场的
    check: is {} still playing | {}还在打吗 | {}退了没
  city:
    from: team
    to: text
    names: city | based_in | home_city | market | loc | 所在城市 | 主场城市
    nouns: home city | home town | 所在城市 | 主场城市
    links: is based in | 位于
    ask: where does {} play at home | where is {} from | what town does {} represent | {}是哪儿的队 | {}主场在哪 | {}代表哪座城
    check: is {} a local team | {}是本地球队吗 | {}在上海吗
shortcuts:
  - path: team/^team
    nouns: teammate | 队友
    ask: who does {} share the court with | who's on the same team as {} | {}和谁并肩作战 | 谁跟{}同队
