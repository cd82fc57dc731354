types:
  monster:
    nouns: monster | creature | 精灵 | 怪兽
    examples: Embertoad | Glimmoth | Mega Thornix | Puddlepup | 焰尾狸 | 泡泡角兽
  element:
    nouns: element | type | 属性 | 系别
    examples: Frost | Shadow | thunder | 火系 | 岩石系
  move:
    nouns: move | attack | 招式 | 技能
    examples: Cinder Spin | Tidal Slap | Moon Fang | 落叶连斩 | 雷鸣冲撞
  zone:
    nouns: zone | area | 区域 | 地图
    examples: Whisper Marsh | Route 14 | Ashen Caves | 萤火森林 | 碎星海滩
relations:
  evolves:
    from: monster
    to: monster
    names: evolves_into | next_form | evo_to | 进化为 | 进化形态
    inverseNames: evolves_from | pre_evo | 进化前
    nouns: evolution | next form | 进化形态
    backNouns: previous form | 前一形态
    links: evolve into/evolves into/evolved into | 进化成
    ask: what does {} evolve into | {} evolution | what does {} turn into | what will I end up with if I keep levelling {} | {}进化成啥 | {}的进化形态是什么 | {}养大了会变成谁 | {}下一阶是哪只
    askBack: what evolves into {} | what do I raise to get {} | {}是谁进化来的 | 想要{}得先养哪只
    check: can {} evolve | is {} a final form | {}还能进化吗 | {}是最终形态吗
  element:
    from: monster
    to: element
    names: element | type1 | elem_id | affinity | 属性 | 系别
    nouns: element | type | 属性
    links: belong to/belongs to/belonged to | 属于
    ask: what element is {} | {} type | is {} fire, water or what | what kind of energy does {} run on | {}什么属性 | {}的属性是哪个 | {}是哪一系的 | {}算水还是算火
    askBack: which monsters have the element {} | who fits an all {} team | {}的精灵有哪些 | 组纯{}队能带谁
    check: is {} a fire type | {}是水系的吗
  weak:
    from: monster
    to: element
    names: weak_to | weakness | dmg_x2_from | 弱点 | 被克属性
    nouns: weakness | 弱点
    links: is weak to | 害怕
    backLinks: counter/counters/countered | 克制
    ask: what is {} weak to | {} weaknesses | what should I hit {} with | which type does double damage to {} | {}弱点是啥 | {}弱什么属性 | {}怕啥 | 打{}带哪一系最疼
    askBack: who is weak to {} | who gets wrecked by {} | 谁的弱点是{} | {}打谁效果拔群
    check: does {} have any weakness | {}怕电吗
  resists:
    from: monster
    to: element
    names: resists | resistance | dmg_half_from | 抗性 | 抵抗属性
    nouns: resistance | 抗性
    links: resist/resists/resisted | 抵抗
    ask: what does {} resist | {} resistances | what does {} shrug off | which types barely scratch {} | {}有哪些抗性 | {}抗什么 | 哪一系打{}像刮痧 | {}挨什么打只掉一半血
    askBack: who resists {} | who can tank {} | 谁对{}有抗性 | 谁扛得住{}
    check: can {} tank ice attacks | {}抗火吗
  learns:
    from: monster
    to: move
    names: learns | moveset | learnset | 可学招式 | 技能池
    inverseNames: learned_by | 可学精灵
    nouns: move | skill | 招式 | 技能
    links: learn/learns/learned | 学会
    ask: what moves does {} learn | {} moveset | what can I teach {} | what can {} do in a fight | {}能学什么招式 | {}技能池 | {}都会些啥 | {}上场能放什么
    askBack: who learns {} | who can pull off {} | 谁能学{} | 哪几只放得出{}
  spawns:
    from: monster
    to: zone
    names: spawns_in | habitat | enc_area | 出没地点 | 刷新区域
    inverseNames: encounters | wild_spawns | 野生精灵
    nouns: spawn location | habitat | 出没地点 | 栖息地
    links: spawn in/spawns in/spawned in | 出没于
    ask: where does {} spawn | {} habitat | where do I go to get {} | been looking for {} for hours, where is it | {}在哪出没 | {}刷新在哪张图 | {}去哪抓 | 找了半天没见着{}，该上哪儿蹲
    askBack: what spawns in {} | what will I run into around {} | {}会刷什么 | 在{}能抓到啥
    check: can {} be found in the wild | {}野外遇得到吗
  hp:
    from: monster
    to: number
    names: hp | base_hp | hit_points | 生命值 | 血量
    nouns: HP | health | 生命值 | 血量
    ask: how much HP does {} have | {} base health | how much damage can {} soak up | how beefy is {} | {}血量多少 | {}基础生命值 | {}有多肉 | {}吃多少伤害才会倒
    check: is {} squishy | {}血厚吗 | {}脆不脆
  catch:
    from: monster
    to: number
    names: catch_rate | capture_pct | cr | 捕获率 | 捕捉概率
    nouns: catch rate | 捕获率
    ask: what's the catch rate of {} | how hard is {} to catch | what are my odds of bagging {} | how likely is one throw to land {} | {}捕获率多少 | {}捕捉概率多大 | {}有多难抓 | 扔一次有几成把握收服{}
    check: is {} easy to catch | {}好抓吗
  dex:
    from: monster
    to: number
    names: dex_no | index_number | natl_id | 图鉴编号 | 编号
    nouns: index number | dex number | 图鉴编号
    ask: what number is {} | {} dex no | where does {} come in the monster guide | which slot does {} fill in the collection | {}编号多少 | {}图鉴几号 | {}在图鉴里排第几 | 收集册上{}占哪一格
  power:
    from: move
    to: number
    names: power | base_dmg | bp | 威力 | 基础伤害
    nouns: power | base damage | 威力 | 伤害
    ask: what's the power of {} | base damage for {} | how hard does {} hit | how big a chunk does {} take off | {}威力多少 | {}伤害多高 | {}打人有多疼 | 一发{}能打掉多少血
    check: does {} hit hard | {}威力过百吗
  added:
    from: zone
    to: date
    names: added_on | patch_date | live_since | 上线日期 | 实装时间
    nouns: release date | 上线日期
    links: is added on | 上线于
    ask: when was {} added | release date of {} | since when can players go to {} | when did {} drop | {}哪天上线的 | {}什么时候实装的 | {}是啥时候开的图 | 玩家从几月起能进{}
    check: is {} new this year | {}是今年新开的吗
shortcuts:
  - path: evolves/evolves
    nouns: second evolution | 二次进化形态
    ask: what is {} after evolving twice | two stages on from {} | {}进化两次是啥 | {}再往后两阶是谁
