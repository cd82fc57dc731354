types:
  recipe:
    nouns: recipe | dish | 菜 | 菜谱
    examples: shepherd's pie | pad thai | Lemon Drizzle Cake | 麻婆豆腐 | 番茄炒蛋
  ingredient:
    nouns: ingredient | food | 食材 | 原料
    examples: garlic | coconut milk | butter | 花椒 | 五花肉
  cuisine:
    nouns: cuisine | cooking tradition | 菜系
    examples: Thai | Tuscan | 川菜 | 粤菜
  cook:
    nouns: cook | chef | 厨师 | 人
    person: true
    examples: Rosa Bellini | Nigel Park | 王小厨 | 赵大勇
relations:
  uses:
    from: recipe
    to: ingredient
    names: ingredients | uses | made_with | ingr | has_ingredient | 食材 | 用料
    inverseNames: used_in | 可做菜品
    nouns: ingredient | component | 食材 | 用料
    links: call for/calls for/called for | is made with | 用到 | 含有
    backLinks: go into/goes into/went into | 用于
    ask: what goes in {} | what do I need to buy for {} | shopping list for {} | 做{}要准备啥 | {}里都放了什么 | {}是拿什么做的
    askBack: what can I make with {} | how do I use up {} | {}能做啥菜 | 家里有{}可以烧什么
    check: does {} have nuts in it | {}放蒜吗 | {}里有没有肉
  swap:
    mutual: true
    from: ingredient
    to: ingredient
    names: substitute | replace_with | alt | swap_for | 替代品 | 可替换为
    nouns: substitute | replacement | 替代品 | 代用食材
    links: is replaced by | 换成
    backLinks: stand in for/stands in for/stood in for | 代替
    ask: what if I have run out of {} | what works instead of {} | what can I swap {} for | 没有{}用啥 | {}能拿什么顶 | 买不到{}怎么办
    askBack: what can {} take the place of | what could I skip if I have {} | {}能顶替啥 | {}可以当什么用
  cuisine:
    from: recipe
    to: cuisine
    names: cuisine | origin | in_cuisine | food_style | 菜系 | 风味
    inverseNames: dishes | 菜品
    nouns: cuisine | culinary tradition | 菜系 | 风味
    backNouns: dish | specialty | 菜品
    links: come from/comes from/came from | 属于
    ask: where is {} from | what style of cooking is {} | what kind of restaurant serves {} | {}是哪儿的菜 | {}算哪个地方的口味 | 吃{}得去啥馆子
    askBack: what is typical of {} | what should I order if I like {} | {}有啥好吃的 | 想吃{}点什么
    check: is {} Italian | {}是川菜吗 | {}算不算西餐
  author:
    from: recipe
    to: cook
    names: author | created_by | submitted_by | chef | 作者 | 发布者
    inverseNames: recipes | created | 作品
    nouns: author | creator | 作者 | 创作者
    backNouns: recipe | creation | 菜谱
    links: is created by | 出自
    backLinks: create/creates/created | 创制 | 发布
    ask: who came up with {} | whose take is {} | who posted {} | {}是谁琢磨出来的 | {}是哪位的方子 | {}谁传上来的
    askBack: what has {} cooked up | show me dishes from {} | {}有啥拿手菜 | {}都教过什么菜
  tags:
    from: recipe
    to: text
    names: tags | keywords | labels | tagged | 标签 | 关键词
    nouns: tag | keyword | 标签 | 关键词
    links: is tagged | 被标为
    ask: how is {} labelled | what search words bring up {} | hashtags on {} | {}带什么标 | 搜哪些词能找到{} | {}贴了哪些签
    check: is {} marked vegan | {}标了快手菜吗 | {}有没有减脂的标
  course:
    from: recipe
    to: text
    names: course | category | dish_type | mealtype | 类别 | 菜品分类
    nouns: course | category | 类别 | 菜品分类
    links: is served as | 归为
    ask: when in the meal do I serve {} | what sort of dish is {} | where on the menu does {} go | {}算哪类菜 | {}是凉菜还是热菜 | {}该放菜单哪一栏
    check: is {} a dessert | {}是主食吗 | {}算甜点不
  time:
    from: recipe
    to: number
    names: cook_time | total_mins | ready_in | cooktime_min | 烹饪时间 | 耗时
    nouns: cooking time | total time | 烹饪时间 | 耗时
    links: take/takes/took | 耗时
    ask: how long does {} take | how soon can {} be on the table | how many minutes for {} | {}多久能好 | 做{}得花多长时间 | {}几分钟出锅
    check: is {} quick to make | {}费时间吗 | {}半小时能好不
  calories:
    from: recipe
    to: number
    names: calories | kcal | energy | cal_per_serving | 热量 | 卡路里
    nouns: calorie count | energy content | 热量 | 卡路里
    ask: how fattening is {} | how many kcal in {} | what will {} do to my diet | {}有多少大卡 | 吃一份{}顶多少卡 | {}有多长胖
    check: is {} fattening | is {} a light meal | {}吃了会胖吗 | 减肥能不能吃{}
  rating:
    from: recipe
    to: number
    names: rating | stars | avg_rating | score | 评分 | 星级
    nouns: rating | score | 评分 | 得分
    links: is rated | 被评为
    ask: how well liked is {} | how many stars for {} | how tasty do people find {} | {}评价咋样 | 大家给{}打几分 | {}有多好吃
    check: is {} any good | {}好吃吗 | {}值不值得做
  votes:
    from: recipe
    to: number
    names: votes | rating_count | numreviews | n_votes | 评价数 | 打分人数
    nouns: vote count | number of reviews | 评价数 | 打分人数
    ask: how many people scored {} | how many have weighed in on {} | how many cooks left feedback on {} | 多少人评过{} | {}攒了几条评价 | 给{}投票的有几个
    check: has anyone rated {} | {}有人打过分吗 | 评{}的人多不多
shortcuts:
  - path: author/^author
    nouns: recipe by the same cook | 同作者菜谱
    ask: what else has the cook behind {} made | 写{}的人还会做啥
  - path: uses/^uses
    nouns: dish with a shared ingredient | 同食材的菜
    ask: what can I cook with the leftovers from making {} | 做{}剩的料还能做什么
