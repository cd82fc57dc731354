types:
  restaurant:
    nouns: restaurant | eatery | place | 餐厅 | 饭馆
    examples: The Copper Pot | Casa Lupe | Noodle & Bone | 老街坊菜馆 | 蜀香园
  dish:
    nouns: dish | meal | 菜 | 菜品
    examples: mushroom risotto | Lamb Tagine | fish tacos | 宫保鸡丁 | 清蒸鲈鱼
  ingredient:
    nouns: ingredient | foodstuff | 食材 | 原料
    examples: garlic | peanuts | coconut milk | 花椒 | 豆腐
  cuisine:
    nouns: cuisine | cooking style | 菜系 | 风味
    examples: Thai | Sicilian | Lebanese | 川菜 | 粤菜
  person:
    nouns: person | restaurateur | 人 | 餐饮人
    person: true
    examples: Elio Marchetti | June Abara | 王德福 | 刘晓梅
relations:
  serves:
    from: restaurant
    to: dish
    names: serves | menu_item | has_dish | offers | onmenu | 菜品 | 供应菜式
    inverseNames: served_at | available_at | 供应餐厅
    nouns: dish | menu item | 菜品 | 菜式
    links: serve/serves/served | offer/offers/offered | 供应 | 卖
    backLinks: is served at | is on the menu at
    ask: what can I eat at {} | what should I order at {} | show me the menu for {} | {}有啥吃的 | 去{}能点些什么 | {}都做哪些菜啊
    askBack: where can I get {} | I'm craving {}, where do I go | 哪儿能吃到{} | 想吃{}去哪家
  ingredient:
    from: dish
    to: ingredient
    names: ingredients | contains | made_with | has_ingredient | ingr | 食材 | 配料
    inverseNames: used_in | 用于
    nouns: ingredient | component | 食材 | 配料
    links: contain/contains/contained | is made with | 含有 | 用到
    backLinks: go into/goes into/went into | is used in | 用于
    ask: what is in {} | what do I need to cook {} | what do they put in {} | {}里放了啥 | {}是拿什么做的 | 做{}要买些什么
    askBack: what can be cooked with {} | what has {} in it | {}能做啥菜 | 哪些菜里搁了{}
    check: is {} vegetarian | does {} have nuts in it | {}是素的吗 | {}里有没有肉
  cuisine:
    from: restaurant
    to: cuisine
    names: cuisine | food_type | style | specializes_in | cuisinetype | 菜系 | 风味
    nouns: cuisine | food style | 菜系 | 风味
    links: specialize in/specializes in/specialized in | 主打
    ask: what kind of food does {} do | what sort of place is {} | what style do they cook at {} | {}是吃什么口味的 | {}做哪儿的菜 | {}是啥类型的馆子
    askBack: where do I go for {} | find me somewhere that does {} | 想吃{}有哪些店 | 哪家馆子做{}
    check: is {} an Italian place | {}是川菜馆吗 | {}是不是吃西餐的
  chef:
    from: restaurant
    to: person
    names: chef | head_chef | has_chef | kitchen_lead | execchef | 主厨 | 厨师长
    inverseNames: cooks_at | chef_of | 掌勺
    nouns: chef | head cook | 主厨 | 大厨
    backLinks: cook at/cooks at/cooked at | 掌勺
    ask: who runs the kitchen at {} | who is behind the stove at {} | whose cooking do you get at {} | {}的菜是谁烧的 | {}后厨谁说了算 | {}是哪位师傅掌勺
    askBack: where can I taste the cooking of {} | whose kitchen does {} run | {}在哪家做菜 | 去哪儿能尝到{}的手艺
  owner:
    from: restaurant
    to: person
    names: owner | owned_by | proprietor | licensee | operator | 老板 | 经营者
    inverseNames: owns | 名下餐厅
    nouns: owner | proprietor | 老板 | 东家
    links: is owned by | belong to/belongs to/belonged to | 属于
    backLinks: own/owns/owned | 经营 | 开
    ask: whose place is {} | who holds the keys to {} | who pockets the takings at {} | {}是谁开的 | {}是哪位的店 | {}是谁家的买卖
    askBack: which places belong to {} | what has {} opened | {}开了哪几家店 | {}名下有啥馆子
  rating:
    from: restaurant
    to: number
    names: rating | stars | avg_score | diner_score | rated | 评分 | 星级
    nouns: rating | score | 评分 | 口碑
    links: is rated | 得分为
    ask: how good is {} | what do diners make of {} | how many stars for {} | {}味道咋样 | {}几分 | 食客给{}打多少
    check: is {} worth a visit | is {} any good | {}好吃吗 | {}值不值得去
  reviews:
    from: restaurant
    to: number
    names: review_count | num_reviews | votes | n_comments | ratingcount | 点评数 | 评价人数
    nouns: review count | number of votes | 点评数 | 评价人数
    ask: how many diners rated {} | how many people wrote about {} | how much talked about is {} | 多少人点评过{} | {}有几条评论 | 给{}打过分的有几个
    check: have many people reviewed {} | {}评的人多吗 | {}有人点评过没
  price:
    from: dish
    to: number
    names: price | menu_price | cost | price_gbp | per_portion | 价格 | 单价
    nouns: price | cost | 价格 | 价钱
    links: cost/costs/cost | 卖
    ask: how much is {} | what do they charge for {} | how much for a plate of {} | {}多少钱一份 | 点个{}要几块 | {}怎么卖的
    check: is {} pricey | {}贵不贵 | {}五十块够吗
  calories:
    from: dish
    to: number
    names: calories | kcal | energy_kj | cal_per_serving | energy | 热量 | 卡路里
    nouns: calorie count | energy content | 热量 | 卡路里
    ask: how fattening is {} | how much will {} hurt my diet | how many kcal in {} | {}多少大卡 | {}有多长肉 | 吃一份{}摄入多少
    check: is {} fattening | is {} okay on a diet | 吃{}会胖吗 | 减肥能吃{}不
  opened:
    from: restaurant
    to: date
    names: opened | opening_date | est | in_business_since | yearopened | 开业时间 | 创立年份
    nouns: opening date | opening year | 开业时间 | 开张日期
    links: open in/opens in/opened in | 开业于
    ask: how long has {} been around | when did {} first open its doors | since when has {} been going | {}哪年开张的 | {}开了多久了 | {}啥时候有的
    check: is {} a new spot | {}是老字号吗 | {}是不是新开的
shortcuts:
  - path: owner/^owner
    nouns: sister restaurant | 姊妹店
    ask: what else does the owner of {} run | {}的老板还开了哪些店
  - path: ^chef/serves
    ask: what does {} cook | which plates come out of the kitchen of {} | {}都烧些什么菜 | {}会做啥菜
