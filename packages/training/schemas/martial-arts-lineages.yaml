types:
  master:
    nouns: martial artist | master | fighter | practitioner | 武师 | 拳师 | 高手 | 练家子 | 武者
    person: true
    examples: Kenzo Arakida | Lau Wing-tak | Mestre Corvo | 霍青山 | 梁铁桥
  style:
    nouns: style | martial art | system | 拳种 | 门派 | 功夫 | 流派
    examples: Grey Heron Fist | Tessen-ryu | 穿云掌 | 岭西短打
  hall:
    nouns: dojo | training hall | gym | club | 武馆 | 道场 | 拳馆
    examples: Iron Pine Dojo | Eastgate Boxing Hall | 振威武馆 | 尚德堂
  move:
    nouns: technique | move | trick | 招式 | 招数 | 技法
    examples: Falling Leaf Throw | hook sweep | 回风腿 | 白猿探路
relations:
  sifu:
    from: master
    to: master
    names: sifu | trained_under | sensei | shifu_id | 师父 | 师承
    inverseNames: disciples | trained | 徒弟
    nouns: teacher | sifu | sensei | 师父 | 师傅 | 授业恩师
    backNouns: disciple | student | 徒弟 | 弟子 | 传人
    links: train under/trains under/trained under | 师从 | 拜师于
    backLinks: train/trains/trained | 教 | 调教
    ask: who taught {} to fight | who is sifu to {} | who did {} get those skills from | who took {} on as a student | {}拜的谁 | {}这身功夫跟谁学的 | {}师父是哪位 | {}给谁磕头敬的茶
    askBack: who carries on the line of {} | who did {} take in | {}收过哪些徒弟 | {}的衣钵传给了谁
  beat:
    from: master
    to: master
    names: defeated | won_against | def | 击败 | 战胜
    inverseNames: lost_to | beaten_by | 败于
    nouns: defeated opponent | 手下败将
    backNouns: conqueror | 克星
    links: defeat/defeats/defeated | beat/beats/beat | 打败 | 赢
    backLinks: lose to/loses to/lost to | 输给
    ask: who did {} beat | who has {} floored | who came off worse against {} | opponents defeated by {} | {}打赢过谁 | 谁栽在{}手里 | {}击败过哪些人 | {}把谁打趴下过
    askBack: who got the better of {} | {}在谁手上吃过亏
    check: has {} ever won a bout | {}赢过别人吗
  practises:
    from: master
    to: style
    names: practises | style | discipline | art_cd | 所习拳种 | 门派
    inverseNames: practitioners | 习练者
    nouns: style | discipline | 拳种 | 门派 | 路数
    backNouns: practitioner | exponent | 门人 | 习练者
    links: practise/practises/practised | 练 | 修习
    ask: what does {} train in | what style is {} | which art does {} practise | what kind of kung fu does {} do | {}练的啥 | {}是哪门哪派的 | {}打的什么拳 | {}使的是哪路功夫
    askBack: who knows {} | 谁会{}
    check: does {} do judo | {}练太极吗
  creator:
    from: style
    to: master
    names: created_by | founder | soke | 创始人 | 祖师
    nouns: founder | originator | 创始人 | 祖师爷 | 开山鼻祖
    links: is created by | 创自
    backLinks: create/creates/created | 创立 | 开创
    ask: who came up with {} | who created {} | who does {} go back to | first grandmaster of {} | {}是谁创的 | {}的祖师爷是哪位 | {}最早从谁那儿传下来 | 谁琢磨出的{}
    askBack: what system did {} invent | {}自创了什么功夫
  runs:
    from: hall
    to: master
    names: head_instructor | run_by | chief_instr | 馆主 | 总教练
    nouns: head instructor | chief coach | 馆主 | 总教头
    backNouns: dojo | 武馆
    links: is run by | 归属于
    backLinks: run/runs/ran | 执掌 | 坐镇
    ask: who runs {} | who's the boss at {} | who would be teaching me at {} | head instructor at {} | {}谁当家 | {}馆主是谁 | 去{}踢馆得找谁 | {}是哪位在坐镇
    askBack: where can I train with {} | {}在哪开馆
  from_style:
    from: move
    to: style
    names: from_style | in_syllabus_of | sys_ref | 所属拳种 | 出自
    inverseNames: techniques | syllabus | 招式
    nouns: parent style | style | 所属拳种 | 所属门派
    backNouns: technique | move | 招式 | 招数
    links: come from/comes from/came from | 出自
    ask: which art teaches {} | what style is {} from | what should I take up to learn {} | which system has {} in it | {}是哪派的招 | {}出自什么拳 | 想学{}得练哪门 | 哪路功夫里有{}
    askBack: what would I learn in {} | {}都有哪几招
  dan:
    from: master
    to: number
    names: dan | rank | dan_grade | lvl | 段位 | 级别
    nouns: dan grade | rank | 段位 | 级别
    ask: what dan is {} | how high has {} been graded | how many stripes on the black belt of {} | rank of {} | {}几段 | {}考到哪一级了 | {}什么段位 | {}黑带上有几道杠
    check: is {} above fifth dan | {}到八段了吗
  nickname:
    from: master
    to: text
    names: aliases | ring_name | moniker | nick | 绰号 | 江湖名号
    nouns: nickname | ring name | moniker | 绰号 | 外号 | 名号
    links: is nicknamed | go by/goes by/went by | 人称
    ask: what do they call {} | what name does {} fight under | nickname for {} | what is {} better known as | 江湖上怎么称呼{} | {}外号叫啥 | {}人称什么 | 道上的人管{}叫什么
    check: does {} go by another name | {}有绰号吗
  fee:
    from: hall
    to: number
    names: monthly_fee | dues | fee_pm | 学费 | 月费
    nouns: monthly fee | tuition | 学费 | 月费
    links: charge/charges/charged | 收费
    ask: what does {} charge | how much to train at {} | monthly fee at {} | what's the damage for a month at {} | 在{}练一个月多少钱 | {}学费多少 | {}怎么收费 | 送孩子去{}得掏多少
    check: is {} pricey | {}收费贵吗
  opened:
    from: hall
    to: date
    names: opened | est | open_since | 开馆时间 | 创办日期
    nouns: opening date | founding year | 开馆时间 | 创办年份
    links: open in/opens in/opened in | 创办于
    ask: when did {} open | since when has {} taken students | how far back does {} go | what year did {} put up its sign | {}哪年开的 | {}啥时候挂的牌 | {}从什么时候开始收徒 | {}开馆是哪天
    check: was {} around before 1950 | {}是新开的吗
shortcuts:
  - path: sifu/sifu
    nouns: grand-teacher | sigung | 师公 | 师爷
    ask: who trained the one who trained {} | {}是谁的徒孙
  - path: sifu/^sifu
    nouns: fellow disciple | 师兄弟 | 同门
    ask: who learned from the same master as {} | 谁跟{}拜的同一个师父
