types:
  formula:
    nouns: remedy | formula | 方剂 | 方子
    examples: Quiet Night Tonic | Four Leaf Decoction | Widow Pell's Syrup | 清岚饮 | 三叶和中汤
  herb:
    nouns: herb | medicinal plant | 药材 | 草药
    examples: silverwort | marsh bellroot | Dusk Sage | 云苓草 | 紫背藤
  ailment:
    nouns: ailment | complaint | 病症 | 毛病
    examples: dry cough | insomnia | heartburn | 风寒头痛 | 积食
  book:
    nouns: herbal | medical text | 医书 | 典籍
    examples: The Cottage Herbal | Brother Anwick's Leechbook | 南山本草 | 济庐方要
relations:
  contains:
    from: formula
    to: herb
    names: ingredients | contains_herb | composed_of | 组成 | 配方药材
    inverseNames: used_in | 入方
    nouns: ingredient | 成分 | 组成药材
    links: contain/contains/contained | 含有
    ask: what are the ingredients of {} | which herbs does {} contain | what goes into {} | what do I need to buy to make {} | {}由什么组成 | {}有哪些成分 | {}里都有哪几味 | 配{}得抓些啥
    askBack: which remedies contain {} | what can I make with {} | 哪些方子含{} | {}能拿来配什么
    check: is there licorice in {} | {}里有甘草吗
  treats:
    from: formula
    to: ailment
    names: treats | indication | used_for | 主治 | 适应症
    inverseNames: treated_by | remedies | 对症方剂
    nouns: indication | 主治 | 适应症
    backNouns: remedy | 对症方
    links: treat/treats/treated | is taken for | 主治 | 缓解
    ask: what does {} treat | indications for {} | what is {} good for | why would someone take {} | {}主治什么 | {}治啥 | {}是管什么的 | 哪儿不舒服才喝{}
    askBack: what treats {} | got {}, what did people take for it | 什么方子治{} | {}喝点啥好
    check: does {} help with a cough | {}对失眠管用吗
  avoid:
    from: formula
    to: ailment
    names: contraindicated_in | contra | avoid_if | 禁忌症 | 禁用于
    nouns: contraindication | 禁忌症
    links: is contraindicated in | is unsafe with | 禁用于
    ask: contraindications of {} | when is {} contraindicated | which conditions rule out {} | what would I have to have for {} to be a bad idea | {}有什么禁忌症 | {}禁用于哪些情况 | 有啥毛病的人不能喝{} | 得了什么病就得躲着{}
    askBack: what is contraindicated in {} | what should I stay off with {} | {}禁用哪些方子 | 有{}的人别喝啥
    check: is {} off limits with high blood pressure | 高血压要忌{}吗
  source:
    from: formula
    to: book
    names: source | recorded_in | src_ref | 出处 | 方源
    nouns: source | 出处
    links: is recorded in | 载于
    ask: what's the source of {} | where is {} recorded | which old book has {} | where was {} first written down | {}出处是哪 | {}记载在哪 | {}是哪本书上的 | 想看{}的原文该翻什么
    askBack: which remedies are recorded in {} | what recipes does {} give | {}记载了哪些方 | 翻{}能找到什么方子
  clash:
    from: herb
    to: herb
    mutual: true
    names: incompatible_with | clashes_with | do_not_mix | 配伍禁忌 | 相反药
    nouns: incompatible herb | 相克药材
    links: is incompatible with | clash with/clashes with/clashed with | 忌配
    ask: what is incompatible with {} | what clashes with {} | what must never share a pot with {} | what shouldn't I take alongside {} | {}的配伍禁忌有哪些 | {}和什么相克 | {}不能跟啥一起煮 | 吃着{}就不能碰哪味药
    check: does {} clash with anything | {}有不能同用的药吗
  dose:
    from: herb
    to: number
    names: dose_g | daily_dose | usual_amt | 用量 | 常用剂量
    nouns: dose | dosage | 用量 | 剂量
    ask: what's the dose of {} | usual dosage for {} | how much of {} per day | how many grams of {} go in | {}用量多少 | {}常用剂量 | {}一次放几克 | {}一天抓多少合适
    check: is ten grams of {} too much | {}放十克算多吗
  part:
    from: herb
    to: text
    names: part_used | plant_part | med_part | 药用部位 | 入药部位
    nouns: medicinal part | 药用部位
    ask: which part of {} is used | medicinal part of {} | is it the root or the leaf you want from {} | what bit of {} do I keep | {}的药用部位是什么 | {}哪个部位入药 | {}用根还是用叶 | 采了{}留哪一截
    check: is the root of {} used | {}是全草入药吗
  taste:
    from: herb
    to: text
    names: taste | flavour | wei | 药味 | 味道
    nouns: taste | flavour | 味道 | 药味
    ask: what does {} taste like | flavour of {} | how is {} on the tongue | {} - sweet, sour or bitter | {}什么味道 | {}的药味是哪种 | {}入口啥感觉 | {}嚼着是甜是苦
    check: is {} bitter | {}苦吗
  alias:
    from: herb
    to: text
    names: aliases | folk_names | syn | also_called | 别名 | 异名
    nouns: folk name | alias | 别名 | 土名
    links: is also called | 又名
    ask: folk names for {} | does {} have aliases, and which | what else might {} be sold as | what would my grandmother have called {} | {}的别名 | {}有哪些土名 | 乡下管{}叫啥 | {}在药铺还写作什么
    check: is {} known by other names | {}还有别的名字吗
  simmer:
    from: formula
    to: number
    names: simmer_min | decoction_time | brew_mins | 煎煮时间 | 煎药时长
    nouns: simmering time | 煎煮时间
    ask: how long do I simmer {} | decoction time for {} | how many minutes does {} stay on the stove | what do I set the timer to for {} | {}煎煮时间多长 | {}要煎多久 | {}熬几分钟 | {}开锅后多久关火
    check: is {} ready in half an hour | {}半小时熬得好吗
  compiled:
    from: book
    to: date
    names: compiled_in | date_written | comp_yr | 成书年代 | 成书时间
    nouns: date of compilation | 成书年代
    links: is compiled in | 成书于
    ask: when was {} compiled | date of {} | what century is {} from | how far back does {} go | {}成书于何时 | {}是什么年代的 | {}哪年写完的 | {}是啥时候传下来的
    check: is {} older than 1600 | {}是明代以前的吗
shortcuts:
  - path: ^treats/contains
    ask: which herbs go into remedies for {} | what plants are brewed against {} | 治{}的方子都用哪些药材 | 对付{}一般抓哪几味
