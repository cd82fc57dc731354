types:
  sight:
    nouns: attraction | sight | landmark | 景点 | 名胜
    examples: Mirror Falls | Old Lighthouse | Eagle Rock | 五花海 | 望江亭
  park:
    nouns: park | scenic area | 景区 | 公园
    examples: Redwood Valley Park | Lake Orrin Reserve | 九寨沟 | 青岚山公园
  category:
    nouns: category | kind | 类别 | 类型
    examples: waterfall | temple | museum | 古镇 | 园林
  tag:
    nouns: tag | keyword | 标签 | 关键词
    examples: family friendly | sunset | hidden gem | 亲子 | 网红打卡
relations:
  park:
    from: sight
    to: park
    names: park | in_park | located_in | scenicarea | 所在景区 | 所属公园
    inverseNames: attractions | has_sight | 景点
    nouns: park | scenic area | 所在景区 | 所属公园
    backNouns: attraction | highlight | 景点
    links: is inside | 坐落于
    backLinks: contain/contains/contained | 包含
    ask: where do I go to see {} | which park do I enter for {} | where exactly is {} | 看{}得去哪儿 | {}在哪个园子里 | {}上哪儿找去
    askBack: what is there to see in {} | what shouldn't I miss at {} | {}有啥好玩的 | 去{}都能逛什么
  category:
    from: sight
    to: category
    names: category | type | poi_type | kind | cat | 类别 | 景点类型
    nouns: category | type | 类别 | 类型
    links: is classed as | 归为
    ask: what sort of place is {} | what is {} exactly | how is {} classified | {}是个什么地方 | {}算哪一类 | {}属于哪种去处
    askBack: which places count as {} | find me something under {} | {}这一类有哪些去处 | 哪些地方算{}
    check: is {} a museum | {}是寺庙吗 | {}算不算自然景观
  tag:
    from: sight
    to: tag
    names: tags | keywords | tagged_with | labels | has_tag | 标签 | 关键词
    nouns: tag | keyword | label | 标签 | 关键词
    links: is tagged | is labelled | 被标为
    ask: what words do visitors attach to {} | what is {} known for | hashtags for {} | {}被打了什么标 | 大家用哪些词形容{} | {}主打啥
    askBack: what comes up under the hashtag {} | show places marked {} | 搜{}能出来哪些地方 | 哪些地方带{}这个标
    check: is {} marked as family friendly | {}标了亲子没 | {}有没有打网红标
  near:
    mutual: true
    from: sight
    to: sight
    names: nearby | close_to | near | walkable_to | 附近景点 | 邻近
    nouns: nearby attraction | neighbouring sight | 附近景点 | 周边景点
    links: is near | is close to | 靠近 | 紧邻
    ask: what else is around {} | where can I walk to from {} | what can I combine with {} | {}旁边还有啥 | 逛完{}顺路去哪 | {}周围有什么可看的
    askBack: which sights have {} round the corner | from where is {} a short stroll | 哪些景点离{}不远 | 从哪儿走几步就到{}
  rating:
    from: sight
    to: number
    names: rating | avg_score | stars | avgrating | 评分 | 星级
    nouns: rating | average score | 评分 | 得分
    links: is rated | 被评为
    ask: how good is {} | how many stars does {} get | what do visitors make of {} | {}口碑怎么样 | {}能打几分 | {}几颗星啊
    check: is {} worth a visit | is {} any good | {}值得去吗 | {}好不好玩
  reviews:
    from: sight
    to: number
    names: review_count | num_reviews | votes | n_ratings | 点评数 | 评价人数
    nouns: review count | number of votes | 点评数 | 评价人数
    ask: how many people rated {} | how many have written about {} | how often has {} been reviewed | 多少人给{}打过分 | {}有几条点评 | {}底下留言有多少
    check: have many people reviewed {} | {}有人评过吗 | 给{}打分的人多不多
  price:
    from: park
    to: number
    names: ticket_price | admission | entry_fee | price_cny | 门票 | 票价
    nouns: ticket price | entry fee | 门票价格 | 票价
    links: charge/charges/charged | 收费
    ask: how much to get into {} | what will a day at {} set me back | what do I pay at the gate of {} | 进{}要多少钱 | {}一张票多少 | 去趟{}得掏多少
    check: is {} free | is {} pricey | {}要钱吗 | {}贵不贵
  hours:
    from: park
    to: text
    names: opening_hours | hours | open_times | openhrs | 开放时间 | 营业时间
    nouns: opening time | visiting schedule | 开放时间 | 营业时间
    ask: when can I visit {} | what time does {} shut | how early can I get into {} | {}几点开门 | {}开到几点呀 | 啥时候能进{}
    check: is {} open at night | {}晚上开吗 | {}周一开不开
  visitors:
    from: park
    to: number
    names: annual_visitors | footfall | visits_yr | attendance | 年客流量 | 游客量
    nouns: annual attendance | visitor count | 年客流量 | 游客量
    links: attract/attracts/attracted | 接待
    ask: how busy does {} get | how many go to {} each year | what crowds does {} draw | {}一年来多少人 | 有多少人去{}玩 | {}人气有多旺
    check: does {} get crowded | {}人多吗 | 去{}挤不挤
shortcuts:
  - path: park/^park
    nouns: sight in the same park | 同景区景点
    ask: what else can I see on the ticket for {} | 跟{}在一个景区的还有啥
  - path: category/^category
    nouns: attraction of the same kind | 同类景点
    ask: what other places are like {} | 还有哪些和{}一类的地方
