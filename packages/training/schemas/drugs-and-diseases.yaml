types:
  drug:
    nouns: drug | medicine | medication | 药 | 药品
    examples: ibuprofen | metformin | Zelvatrin | 阿莫西林 | 氯雷他定
  disease:
    nouns: disease | condition | illness | 疾病 | 病
    examples: asthma | type 2 diabetes | gout | 高血压 | 偏头痛
  symptom:
    nouns: symptom | complaint | 症状
    examples: nausea | dry cough | rash | 头晕 | 嗜睡
  maker:
    nouns: manufacturer | drug company | 药企 | 厂家
    examples: Norvik Pharma | Helix Labs | 康泽制药 | 同源药业
relations:
  treats:
    from: drug
    to: disease
    names: treats | indication | indicated_for | used_for | may_treat | 适应症 | 主治
    inverseNames: treated_by | therapies | 治疗药物
    nouns: indication | approved use | 适应症 | 主治疾病
    backNouns: treatment | remedy | 治疗药物
    links: treat/treats/treated | is prescribed for | 治疗 | 主治
    backLinks: is treated with
    ask: what is {} for | what does {} help with | why would someone take {} | {}能治啥 | {}是管什么的 | 什么毛病该吃{}
    askBack: what can I take for {} | what works against {} | 得了{}吃什么 | {}用啥药管用
  contra:
    from: drug
    to: disease
    names: contraindication | contraindicated_in | avoid_in | ci | 禁忌症 | 禁用于
    nouns: contraindication | excluded condition | 禁忌症 | 用药禁忌
    links: is contraindicated in | is unsafe with | 禁用于
    backLinks: rule out/rules out/ruled out | 忌用
    ask: when must I not take {} | which illnesses make {} dangerous | with what conditions is {} off limits | 有什么病不能吃{} | {}哪些病人碰不得 | 啥情况下别用{}
    askBack: what should I avoid taking with {} | which pills are off limits if I have {} | 有{}不能吃啥药 | {}患者得避开哪些药
  side:
    from: drug
    to: symptom
    names: side_effects | adverse_reaction | adr | causes | has_side_effect | 副作用 | 不良反应
    nouns: side effect | adverse reaction | 副作用 | 不良反应
    links: cause/causes/caused | 引起 | 导致
    backLinks: is caused by
    ask: what might {} do to me | what are the downsides of taking {} | how could {} make me feel bad | 吃了{}会有啥不舒服 | {}吃完有什么反应 | 用{}会出啥毛病
    askBack: which pills could be giving me {} | what medication brings on {} | 吃什么药会{} | {}可能是哪种药闹的
    check: does {} make you drowsy | {}吃了犯困吗 | {}伤不伤胃
  symptom:
    from: disease
    to: symptom
    names: symptoms | presents_with | has_symptom | signs | sx | 症状 | 临床表现
    inverseNames: symptom_of | 可见于
    nouns: symptom | sign | 症状 | 临床表现
    links: present with/presents with/presented with | 表现为
    backLinks: point to/points to/pointed to | 提示
    ask: how do I know if I have {} | what does {} feel like | how does {} show itself | 得了{}会怎样 | {}有啥表现 | 怎么看出是{}
    askBack: what could {} mean | what illness might be behind {} | {}是得了什么病 | 老是{}是咋回事
  interacts:
    mutual: true
    from: drug
    to: drug
    names: interacts_with | ddi | interactions | do_not_mix | 相互作用 | 配伍禁忌
    nouns: interacting drug | drug interaction | 相互作用药物 | 相克药物
    links: interact with/interacts with/interacted with | 影响
    ask: what can't I mix with {} | what clashes with {} | what shouldn't be taken alongside {} | {}不能和啥一起吃 | {}跟什么药犯冲 | 吃{}时得停哪些药
    askBack: which medicines does {} interfere with | whose labels warn about {} | 哪些药怕碰上{} | 什么药会被{}干扰
  maker:
    from: drug
    to: maker
    names: manufacturer | made_by | mfr | labeler | 生产厂家 | 生产企业
    inverseNames: makes | products | 产品
    nouns: manufacturer | maker | 生产厂家 | 厂商
    backNouns: product | 产品
    links: is made by | 产自
    backLinks: make/makes/made | produce/produces/produced | 生产
    ask: which company is behind {} | whose product is {} | what lab does {} come from | {}是哪家出的 | {}哪个厂的 | {}是谁家的药
    askBack: what does {} sell | what is in the catalogue of {} | {}都出什么药 | {}家有啥产品
  dose:
    from: drug
    to: number
    names: dose_mg | dosage | daily_dose | ddd | 剂量 | 用量
    nouns: dose | daily dosage | 剂量 | 用量
    links: is dosed at
    ask: how much of {} should I take | how many milligrams of {} a day | what amount of {} is normal | {}一天吃多少 | {}该吃几毫克 | {}吃多少合适
    check: is {} taken in large amounts | {}要吃很多吗 | {}一天超过一克不
  approved:
    from: drug
    to: date
    names: approved | approval_date | first_licensed | appr_yr | 批准日期 | 上市时间
    nouns: approval date | licensing date | 批准日期 | 上市时间
    links: is approved in | 获批于
    ask: how long has {} been on the market | when did {} get the green light | since when can doctors prescribe {} | {}哪年批下来的 | {}啥时候开始卖的 | {}问世多久了
    check: is {} a new drug | has {} been cleared for sale | {}批了没 | {}是新药吗
  class:
    from: drug
    to: text
    names: drug_class | category | atc_group | pharmclass | 药物类别 | 分类
    nouns: drug class | category | 药物类别 | 分类
    links: is classed as | 归为
    ask: what sort of medicine is {} | what family of drugs is {} in | how is {} grouped | {}是哪类药 | {}算什么药 | {}归在哪一类里
    check: is {} an antibiotic | {}是抗生素吗 | {}算不算激素
shortcuts:
  - path: treats/^treats
    nouns: alternative | substitute | 替代药
    ask: what can I take instead of {} | {}能换成什么药 | 还有啥药跟{}治一样的病
  - path: maker/^maker
    nouns: drug from the same maker | 同厂药品
    ask: what else comes from the company behind {} | 出{}的厂还出什么
