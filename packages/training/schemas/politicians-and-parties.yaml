types:
  politician:
    person: true
    nouns: politician | legislator | person | 政治人物 | 议员 | 政客
    examples: Margaret Ellery | Tomas Reyes | Ade Bankole | 许正清 | 罗美玲
  party:
    nouns: party | political party | 政党 | 党派
    examples: Green Alliance | National Reform Party | Liberal Union | 进步联盟 | 民生党
  district:
    nouns: constituency | district | seat | 选区 | 地区
    examples: Eastvale North | Harbour Ward | 5th District | 东港区 | 第三选区
  bill:
    nouns: bill | law | act | 法案 | 议案
    examples: Clean Rivers Act | Housing Reform Bill | HB 212 | 公共交通法案 | 最低工资修正案
relations:
  party:
    from: politician
    to: party
    names: party | member_of | affiliation | belongs_to | partyname | 党籍 | 所属政党
    inverseNames: members | has_member | 党员
    nouns: party | political affiliation | 党籍 | 所属政党
    backNouns: member | 党员 | 成员
    links: belong to/belongs to/belonged to | join/joins/joined | 加入 | 属于
    ask: whose ticket did {} run on | which side is {} on | whose whip does {} take | {}是哪个党的 | {}是哪一派的人 | {}站在哪个阵营
    askBack: who carries a card for {} | who sits on the benches of {} | {}里都有谁 | 哪些人是{}的
    check: is {} an independent | is {} a Green | {}是无党派吗 | {}入党了没
  leader:
    from: party
    to: politician
    names: leader | led_by | chair | party_head | has_leader | 党魁 | 领袖
    inverseNames: leads | leader_of | 领导政党
    nouns: leader | chair | 党魁 | 党主席
    links: is led by
    backLinks: lead/leads/led | head/heads/headed | 领导 | 执掌
    ask: who's at the top of {} | who calls the shots in {} | who fronts {} | {}谁当家 | {}现在是谁掌舵 | {}的头儿是谁
    askBack: what is {} at the helm of | which party has {} as its boss | {}是哪个党的头 | {}在哪个党当主席
  district:
    from: politician
    to: district
    names: represents | constituency | elected_in | seat | district_no | 选区 | 代表选区
    inverseNames: represented_by | representative | 民意代表
    nouns: constituency | seat | 选区 | 代表选区
    backNouns: representative | MP | 议员 | 代表
    links: represent/represents/represented | is elected in | 代表
    backLinks: elect/elects/elected | 选出
    ask: where did {} win a seat | whose voters sent {} to parliament | where does {} stand | {}是哪儿选出来的 | {}替哪个地方说话 | {}在哪参选
    askBack: who speaks for {} | who holds {} | {}选的是谁 | {}的席位在谁手里
  sponsor:
    from: bill
    to: politician
    names: sponsored_by | introduced_by | proposer | sponsor | tabled_by | 提案人 | 发起人
    nouns: sponsor | proposer | 提案人 | 发起人
    backNouns: proposal | bill | 提案
    links: is introduced by | is sponsored by
    backLinks: introduce/introduces/introduced | table/tables/tabled | 提出 | 发起
    ask: whose idea was {} | who put {} forward | who is pushing {} | {}是谁提的 | {}是谁的主意 | 谁牵头搞的{}
    askBack: what has {} put before the house | what laws is {} behind | {}提过什么案 | {}牵头立了哪些法
  voted:
    from: politician
    to: bill
    names: voted_for | supports | yea_on | backed | aye_votes | 赞成 | 支持法案
    nouns: supported bill | yes vote | 支持的法案 | 赞成的议案
    backNouns: supporter | backer | 支持者 | 赞成者
    links: vote for/votes for/voted for | back/backs/backed | 赞成 | 支持
    ask: what did {} say aye to | what got a yes from {} | what is {} in favour of | {}给哪些案子投了赞成票 | {}都同意了什么 | {}为哪些议案举过手
    askBack: who was in favour of {} | who said yes to {} | 谁给{}投了赞成票 | 哪些人同意{}
  ideology:
    from: party
    to: text
    names: ideology | political_position | leaning | alignment | stands_for | 意识形态 | 政治立场
    nouns: ideology | political stance | 意识形态 | 立场
    links: stand for/stands for/stood for | 主张 | 奉行
    ask: is {} left or right | what does {} believe in | which way does {} lean | {}偏左还是偏右 | {}走什么路线 | {}信奉哪一套
    check: is {} left-wing | is {} conservative | {}是右翼吗 | {}保守不保守
  start:
    from: politician
    to: date
    names: term_start | took_office | in_office_since | sworn_in | from_dt | 就任日期 | 上任时间
    nouns: start of term | inauguration date | 就任日期 | 上任时间
    links: take office in/takes office in/took office in | 就任于
    ask: when was {} sworn in | since when has {} served | when did {} get in | {}哪年上台的 | {}干了多久了 | {}是什么时候就职的
    check: is {} newly elected | {}上任了吗 | {}是刚上台的吗
  end:
    from: politician
    to: date
    names: term_end | left_office | served_until | to_dt | enddate | 卸任日期 | 任期结束
    nouns: end of term | leaving date | 卸任日期 | 离任时间
    links: leave office in/leaves office in/left office in | 卸任于
    ask: when does {} step down | until when did {} serve | when is {}'s time up | {}干到哪年 | {}啥时候下台 | {}任期到什么时候
    check: is {} still in office | {}还在任吗 | {}下台了没
  votes:
    from: politician
    to: number
    names: votes | votes_received | vote_count | ballots | polled | 得票数 | 票数
    nouns: vote count | number of votes | 得票数 | 票数
    links: poll/polls/polled | 得票
    ask: how many people voted for {} | how did {} do at the ballot box | how many ballots went to {} | {}拿了多少票 | 多少人投给了{} | {}选得怎么样
    check: did {} get many votes | {}票多吗 | {}过十万票了吗
  approval:
    from: politician
    to: number
    names: approval | approval_pct | rating | favourability | poll_score | 支持率 | 民调
    nouns: approval rating | popularity | 支持率 | 满意度
    ask: how well liked is {} | what do voters think of {} | how is {} polling | {}民望如何 | 老百姓对{}有多满意 | {}现在人气咋样
    check: is {} popular | {}得人心吗 | {}受不受欢迎
shortcuts:
  - path: party/^party
    nouns: party colleague | fellow party member | 党内同僚
    ask: who is in the same party as {} | 谁和{}是一个党的
  - path: party/leader
    nouns: party leader | 党魁
    ask: who does {} answer to in the party | {}在党内听谁的
