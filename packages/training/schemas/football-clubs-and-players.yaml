types:
  player:
    person: true
    nouns: player | footballer | 球员 | 足球运动员
    examples: Marco Teixeira | Sam Oduya | Jonas Lindqvist | Rafinho | 高振宇 | 武天翔
  club:
    nouns: club | team | side | 俱乐部 | 球队
    examples: Harbour City FC | Real Montoro | Dynamo Varn | 江城联 | 海港竞技
  coach:
    person: true
    nouns: coach | manager | 教练 | 主帅
    examples: Walter Brandt | Luis Carvajal | 郑国梁 | 徐海峰
  league:
    nouns: league | division | 联赛 | 赛事
    examples: Northern Premier | Liga Dorada | Second Division | 华东超级联赛 | 甲级联赛
relations:
  club:
    from: player
    to: club
    names: plays_for | club | current_team | signed_to | team_id | 效力球队 | 所属俱乐部
    inverseNames: squad | players | has_player | 阵容
    nouns: club | team | 俱乐部 | 球队
    backNouns: player | squad member | 球员 | 队员
    links: play for/plays for/played for | is signed to | 效力于
    backLinks: field/fields/fielded | sign/signs/signed | 签下
    ask: whose shirt does {} wear | where is {} playing now | who does {} turn out for | {}在哪儿踢球 | {}是哪个队的 | {}现在穿哪家的球衣
    askBack: who's in the squad at {} | give me the line-up of {} | {}队里都有谁 | 谁在{}踢球
    check: is {} a free agent | {}有球踢吗 | {}是自由身吗
  youth:
    from: player
    to: club
    names: youth_club | trained_at | academy | came_through | formedat | 青训球队 | 青训出处
    nouns: youth club | academy | 青训球队 | 青训母队
    backNouns: academy graduate | 青训球员
    links: come through/comes through/came through | is trained at | 出道于
    backLinks: develop/develops/developed | 培养
    ask: where did {} start out | whose academy produced {} | where did {} play as a kid | {}是哪家青训出来的 | {}小时候在哪练球 | {}从哪儿出道的
    askBack: who rose through the ranks at {} | which talents has {} produced | {}青训出过谁 | 谁是{}自己带出来的
  coach:
    from: club
    to: coach
    names: manager | coached_by | head_coach | managed_by | gaffer | 主教练 | 主帅
    inverseNames: manages | coaches | 执教球队
    nouns: manager | head coach | boss | 主教练 | 主帅
    backNouns: team | 执教球队
    links: is managed by | is coached by
    backLinks: manage/manages/managed | coach/coaches/coached | 执教 | 带
    ask: who's in the dugout at {} | who picks the team at {} | who is in charge of {} | {}现在谁带队 | {}是谁在挂帅 | 谁坐在{}的教练席上
    askBack: where is {} in charge | whose dugout is {} in | {}在哪儿当教练 | {}带的是哪支队
  league:
    from: club
    to: league
    names: league | competes_in | division | in_league | comp | 所属联赛 | 联赛
    nouns: league | division | 联赛 | 所属联赛
    backNouns: club | member side | 参赛队
    links: compete in/competes in/competed in | play in/plays in/played in | 参加 | 征战
    ask: what tier is {} in | what level does {} play at | which table is {} on | {}踢什么级别 | {}打哪个联赛 | {}现在混哪一级
    askBack: who's in {} this season | which sides make up {} | {}有哪些队 | 今年谁在踢{}
    check: is {} in the top flight | {}是顶级联赛的吗 | {}在踢甲级吗
  rival:
    mutual: true
    from: club
    to: club
    names: rival | rival_of | derby_opponent | archrival | has_rivalry | 死敌 | 宿敌
    nouns: rival | arch-enemy | 死敌 | 老对手
    links: is a rival of | 对抗
    ask: who do fans of {} hate most | who does {} face in the derby | who is {} at loggerheads with | {}跟谁是死对头 | {}的德比是和谁踢 | {}球迷最恨哪家
    askBack: who sees {} as the enemy | whose big derby is against {} | 谁把{}当死敌 | 哪队跟{}不对付
  position:
    from: player
    to: text
    names: position | pos | plays_as | role | fieldposition | 位置 | 场上位置
    nouns: position | role | 位置 | 场上位置
    links: play as/plays as/played as | 司职 | 踢
    ask: where on the pitch does {} play | is {} a striker or a defender | where does {} line up | {}踢哪儿的 | {}是前锋还是后卫 | {}在场上干什么
    check: is {} a keeper | does {} play up front | {}是门将吗 | {}是不是踢中场的
  goals:
    from: player
    to: number
    names: goals | goals_scored | gls | tally | num_goals | 进球数 | 进球
    nouns: goal tally | number of goals | 进球数 | 总进球
    links: score/scores/scored | 打进
    ask: how many has {} scored | how often has {} found the net | how prolific is {} | {}进了几个 | {}破门多少次了 | {}踢进过多少球
    check: has {} ever scored | is {} prolific | {}进过球吗 | {}进球多不多
  value:
    from: player
    to: number
    names: market_value | value_eur_m | worth | mv | valued_at | 身价 | 市场价值
    nouns: market value | price tag | 身价 | 市场价值
    links: is valued at | is worth
    ask: how much would {} cost | what would it take to buy {} | what is {} worth | {}值多少钱 | 买{}要花多少 | {}现在什么价
    check: is {} expensive | {}贵吗 | {}过亿了没
  contract:
    from: player
    to: date
    names: contract_until | expires | contract_end | signed_through | exp_dt | 合同到期日 | 合约期限
    nouns: contract expiry | contract end date | 合同到期日 | 合约期限
    links: is contracted until | 签约到
    ask: when is {} out of contract | how long is {} tied down for | when can {} leave for free | {}签到哪年 | {}啥时候能自由转会 | {}的约还剩多久
    check: is {} still under contract | {}合同快到了吗 | {}还有约在身吗
  founded:
    from: club
    to: date
    names: founded | est | formed_in | year_founded | since | 成立时间 | 建队年份
    nouns: founding year | foundation date | 成立时间 | 建队年份
    links: is founded in | 成立于
    ask: how old is {} | how long has {} been around | when did {} get started | {}哪年建的队 | {}有多少年历史 | {}是啥时候有的
    check: is {} an old club | {}是百年老店吗 | {}历史久不久
shortcuts:
  - path: club/^club
    nouns: teammate | club mate | 队友
    ask: who plays alongside {} | who shares a dressing room with {} | {}跟谁一个队 | 谁和{}一起踢球
  - path: club/coach
    nouns: manager | gaffer | 教练
    ask: who does {} play under | {}在谁手下踢球
