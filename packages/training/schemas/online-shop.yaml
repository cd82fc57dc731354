types:
  product:
    nouns: product | item | 商品 | 产品
    examples: AeroBrew Kettle 2 | Trailmate 40L Backpack | Lumo Desk Lamp | 云感记忆枕 | 小旋风吸尘器 V3
  brand:
    nouns: brand | label | 品牌 | 牌子
    examples: Northpeak | Oak & Ember | Veltra | 青禾 | 米朵家居
  category:
    nouns: category | section | 类目 | 分类
    examples: Kitchen Appliances | Outdoor Gear | lighting | 家纺 | 数码配件
relations:
  brand:
    from: product
    to: brand
    names: brand | has_brand | made_by | brandname | mfr | 品牌 | 所属品牌
    inverseNames: makes | products | 旗下商品
    nouns: brand | maker | 品牌 | 牌子
    backNouns: product | item | 商品 | 产品
    links: is made by | is branded as | 出自
    backLinks: make/makes/made | put out/puts out/put out | 生产 | 推出
    ask: whose logo is on {} | what label does {} carry | {} is from which company | {}是哪家的 | {}啥牌子 | {}是哪个厂家做的呀
    askBack: what can I buy from {} | show me the {} range | {}家都卖些啥 | {}有什么东西可以买
  category:
    from: product
    to: category
    names: category | in_category | product_type | cat | dept | 类目 | 商品分类
    inverseNames: contains | items | 包含商品
    nouns: category | kind | product type | 类别 | 分类
    backNouns: product | 商品
    links: is listed under | belong to/belongs to/belonged to | 属于 | 归入
    backLinks: include/includes/included | 包含
    ask: what sort of thing is {} | which aisle would I find {} in | where is {} shelved | {}算哪一类东西 | {}要去哪个区找 | {}是干嘛用的那类
    askBack: what have you got in {} | let me browse {} | {}下面都有啥 | 逛逛{}有哪些货
    check: is {} a kitchen item | does {} count as electronics | {}算家电吗 | {}是不是吃的
  parent:
    from: category
    to: category
    names: parent | parent_category | subcategory_of | broader | parent_cat_id | 上级类目 | 父分类
    inverseNames: subcategories | children | 子类目
    nouns: parent category | broader category | 上级类目 | 父类
    backNouns: subcategory | 子类目
    links: fall under/falls under/fell under | 隶属于
    ask: what sits one level above {} | go up a level from {} | what bigger section is {} part of | {}往上一级是啥 | {}挂在哪个大类下 | {}归哪个大类管
    askBack: how is {} broken down | drill down into {} | {}下面又细分成什么 | {}往下还分哪几类
  tag:
    from: product
    to: text
    names: tags | keyword | has_tag | tagged_with | searchterms | 标签 | 关键词
    nouns: tag | keyword | 标签 | 关键词
    links: is tagged | is tagged with | 被标记为
    ask: what words describe {} | what should I search to find {} | how is {} labelled | 搜什么词能找到{} | {}打了哪些标 | {}都用什么词来形容
    check: is {} marked as eco-friendly | {}打了新品的标吗 | {}有没有标环保
  price:
    from: product
    to: number
    names: price | unit_price | price_usd | listprice | sells_for | 价格 | 售价
    nouns: price | cost | 价格 | 售价
    links: cost/costs/cost | is priced at | 卖
    ask: how much is {} | what would {} set me back | what do I pay for {} | what does {} go for | {}多少钱 | {}怎么卖 | 买{}得花多少 | {}啥价
    check: is {} expensive | is {} under 50 dollars | {}贵不贵 | {}便宜吗 | 一百块能买到{}吗
  weight:
    from: product
    to: number
    names: weight | weight_kg | net_wt | mass_g | shipweight | 重量 | 净重
    nouns: weight | net weight | 重量 | 净重
    links: weigh/weighs/weighed | 重达
    ask: how heavy is {} | how many kilos is {} | what does {} come to on the scales | {}有多沉 | {}几斤 | {}多少克啊
    check: is {} heavy | is {} light enough to carry | {}沉不沉 | {}拿着轻吗
  stock:
    from: product
    to: number
    names: stock | qty_on_hand | in_stock | inventory | units_avail | 库存 | 剩余数量
    nouns: stock level | inventory | 库存 | 存货量
    ask: how many of {} are left | how many units of {} can I still order | count what remains of {} | {}还剩几件 | {}仓库里还有多少 | {}还能拍几个
    check: is {} sold out | can I still get {} | {}还有货吗 | {}卖光了没 | {}是不是断货了
  rating:
    from: product
    to: number
    names: rating | avg_stars | review_score | rated | stars | 评分 | 星级
    nouns: rating | average score | 评分 | 口碑
    links: is rated | 得分为
    ask: how good is {} | how many stars does {} get | what do buyers think of {} | {}好用到什么程度 | {}几颗星 | 大家给{}打几分
    check: is {} any good | do buyers like {} | {}好不好用 | {}值得买吗
  reviews:
    from: product
    to: number
    names: review_count | num_reviews | n_ratings | votes | reviewcnt | 评论数 | 评价人数
    nouns: review count | number of reviews | 评论数 | 评价数量
    ask: how many people rated {} | how much feedback has {} had | how many buyers weighed in on {} | 多少人评过{} | {}底下有几条留言 | 给{}打分的有多少人
    check: has anyone reviewed {} | {}有人评过吗 | 评{}的人多不多
  listed:
    from: product
    to: date
    names: listed_on | date_added | launch_dt | available_since | firstlisted | 上架时间 | 上市日期
    nouns: listing date | launch date | 上架时间 | 上市日期
    links: is launched in | is listed on | 上架于
    ask: when did {} go on sale | since when have you carried {} | when did {} hit the shelves | {}啥时候开卖的 | {}是哪天上的新 | {}从几月开始有卖
    check: is {} a new arrival | {}是新款吗 | {}是今年才上的吗
shortcuts:
  - path: brand/^brand
    nouns: same-brand product | 同品牌商品
    ask: what else does the maker of {} sell | more from the brand behind {} | {}那个牌子还有啥 | 跟{}一个牌子的还有哪些
  - path: category/^category
    nouns: similar product | alternative | 同类商品
    ask: what could I buy instead of {} | show me things like {} | 有没有跟{}差不多的 | {}有啥替代品
