types:
  animal:
    nouns: animal | creature | 动物
    examples: red fox | snow leopard | barn owl | 大熊猫 | 朱鹮
  plant:
    nouns: plant | plant species | 植物
    examples: white clover | English oak | 箭竹 | 银杏
  taxon:
    nouns: taxon | family | group | 类群 | 科
    examples: Felidae | Carnivora | 犬科 | 鸮形目
  habitat:
    nouns: habitat | environment | 栖息地 | 生境
    examples: tundra | mangrove swamp | 高山草甸 | 热带雨林
relations:
  family:
    from: animal
    to: taxon
    names: family | in_family | taxon | classified_as | fam | 所属科 | 分类
    inverseNames: species | members | 物种
    nouns: family | taxonomic group | 科 | 所属类群
    backNouns: species | member | 物种
    links: belong to/belongs to/belonged to | 属于
    backLinks: include/includes/included | 包括
    ask: what kind of animal is {} | how do biologists classify {} | where does {} sit on the tree of life | {}是哪一科的 | {}算什么动物 | {}分在哪一类
    askBack: which creatures come under {} | name some examples of {} | {}里有哪些动物 | 啥动物算{}的
    check: is {} a cat | {}是猫科的吗 | {}算不算熊
  parent:
    from: taxon
    to: taxon
    names: parent_taxon | subtaxon_of | parent | higher_rank | 上级分类 | 父类群
    inverseNames: subtaxa | children | 下级分类
    nouns: parent taxon | higher group | 上级分类 | 上级类群
    backNouns: subgroup | 下级类群
    links: fall under/falls under/fell under | 隶属于
    backLinks: is divided into | 下分
    ask: what is one rank above {} | what is {} a branch of | go up a level from {} | {}往上一级是什么 | {}是从哪支分出来的 | {}归在啥底下
    askBack: what does {} split into | what is one rank below {} | {}下面分哪些 | {}有哪几个分支
  preys:
    from: animal
    to: animal
    names: preys_on | prey | hunts | predator_of | 猎物 | 捕食
    inverseNames: predators | hunted_by | 天敌
    nouns: prey | quarry | 猎物 | 捕食对象
    backNouns: predator | natural enemy | 天敌
    links: hunt/hunts/hunted | prey on/preys on/preyed on | 捕食
    backLinks: is hunted by
    ask: what does {} catch | what animals end up as dinner for {} | what does {} go after | {}抓什么吃 | {}专逮啥 | 哪些动物会被{}吃掉
    askBack: what eats {} | what does {} have to hide from | {}怕什么动物 | 谁会吃{}
    check: is {} a hunter | {}吃肉吗 | {}会不会抓别的动物
  feeds:
    from: animal
    to: plant
    names: feeds_on | food_plant | grazes | forage | 取食植物 | 食源
    nouns: food plant | forage | 食源植物 | 取食植物
    links: feed on/feeds on/fed on | 取食 | 啃食
    backLinks: is grazed by
    ask: what greens does {} eat | what does {} nibble | what vegetation keeps {} fed | {}吃什么草 | {}爱啃啥 | {}靠哪些植物填肚子
    askBack: what munches on {} | who grazes {} | 什么动物爱啃{} | {}是谁的口粮
  lives:
    from: animal
    to: habitat
    names: habitat | lives_in | found_in | biome | 栖息地 | 生活环境
    inverseNames: fauna | 栖息动物
    nouns: habitat | home | 栖息地 | 生活环境
    backNouns: inhabitant | 栖息动物
    links: live in/lives in/lived in | inhabit/inhabits/inhabited | 栖息于 | 生活在
    backLinks: is home to
    ask: where can I spot {} | where is {} at home | what terrain suits {} | {}住哪儿 | 上哪儿能见着{} | {}一般在哪出没
    askBack: what wildlife is there in {} | what roams {} | {}里有啥动物 | 在{}能碰到什么野物
  grows:
    from: plant
    to: habitat
    names: grows_in | native_habitat | occurs_in | site | 生长环境 | 生境
    inverseNames: flora | 植被
    nouns: growing environment | habitat | 生长环境 | 生境
    links: grow in/grows in/grew in | 生长在
    ask: where does {} thrive | where would I come across {} in the wild | what ground does {} like | {}长在哪儿 | 哪里能采到{} | {}喜欢啥环境
    askBack: what vegetation covers {} | what sprouts in {} | {}里长些啥 | {}适合种什么
  lifespan:
    from: animal
    to: number
    names: lifespan | longevity_yrs | max_age | lifeexp | 寿命 | 平均寿命
    nouns: lifespan | life expectancy | 寿命 | 平均寿命
    links: live for/lives for/lived for | 能活
    ask: how long does {} live | how old can {} get | how many years does {} last | {}能活多久 | {}最多活几岁 | {}一辈子多少年
    check: is {} long-lived | {}活得久吗 | {}长不长寿
  weight:
    from: animal
    to: number
    names: weight_kg | body_mass | adultwt | mass | 体重 | 成体重量
    nouns: weight | body mass | 体重 | 重量
    links: weigh/weighs/weighed | 重达
    ask: how heavy is {} | how many kilos is {} full grown | what does {} tip the scales at | {}有多重 | {}能长到多少斤 | {}多沉啊
    check: is {} heavy | {}重不重 | {}有一百公斤吗
  status:
    from: animal
    to: text
    names: conservation_status | iucn | redlist | threat_level | 保护级别 | 濒危等级
    nouns: conservation status | threat level | 保护级别 | 濒危等级
    links: is listed as | 被列为
    ask: how threatened is {} | how close to dying out is {} | where is {} on the Red List | {}是几级保护动物 | {}有多濒危 | {}现在处境怎样
    check: is {} endangered | is {} dying out | {}快灭绝了吗 | {}受不受保护
  bloom:
    from: plant
    to: text
    names: flowering_season | blooms_in | bloomtime | fl_period | 花期 | 开花时间
    nouns: flowering season | bloom time | 花期 | 开花时间
    links: bloom in/blooms in/bloomed in | 开花于
    ask: when does {} come into flower | what month is {} at its prettiest | when should I go to see {} blossom | {}几月开 | {}啥时候开花 | 什么季节去赏{}
    check: does {} flower in spring | {}冬天开吗 | {}开不开花
shortcuts:
  - path: family/^family
    nouns: relative | animal in the same family | 近亲 | 同科动物
    ask: what is {} related to | {}有哪些亲戚 | 跟{}一个科的还有啥
