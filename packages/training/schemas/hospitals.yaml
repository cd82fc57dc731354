types:
  patient:
    nouns: patient | inpatient | 病人 | 患者
    person: true
    examples: Nora Whitfield | Omar Haddad | 刘桂芳 | 张国强
  staff:
    nouns: clinician | staff member | 医护人员 | 医务人员
    person: true
    examples: Dr Priya Nair | Sam Kowalski | 陈立新 | 李晓梅
  ward:
    nouns: ward | unit | 病区 | 病房
    examples: Ward 7B | Maple Unit | 心内一病区 | 东三病区
  hospital:
    nouns: hospital | clinic | 医院
    examples: St Luke's Hospital | Riverside General | 仁和医院 | 市第二人民医院
relations:
  doctor:
    from: patient
    to: staff
    names: attending | treated_by | doctor | attending_md | physician | 主治医生 | 主管医师
    inverseNames: treats | patients | 经治患者
    nouns: doctor | attending physician | 主治医生 | 主管医师
    backNouns: patient | 病人
    links: is treated by
    backLinks: treat/treats/treated | 诊治 | 治疗
    ask: who is {} seeing | who is in charge of the case of {} | which doctor is {} under | 谁给{}看病 | {}找的哪个大夫 | {}是哪位大夫管的
    askBack: who is on the caseload of {} | whose treatment does {} oversee | {}在给谁看病 | {}手上有哪些病号
  nurse:
    from: patient
    to: staff
    names: nurse | nursed_by | primary_rn | carer | 责任护士 | 护理人
    nouns: nurse | primary nurse | 责任护士 | 护士
    links: is nursed by
    backLinks: nurse/nurses/nursed | care for/cares for/cared for | 护理 | 照护
    ask: who looks after {} at the bedside | who changes the dressings for {} | who answers when {} rings the bell | 谁给{}打针换药 | {}平时谁照顾 | {}按铃谁过来
    askBack: whose bedside does {} cover | who gets their injections from {} | {}负责照顾谁 | {}给哪些人换药
  surgeon:
    from: patient
    to: staff
    names: surgeon | operated_by | op_surgeon | lead_operator | 主刀医生 | 手术医师
    nouns: surgeon | operating surgeon | 主刀医生 | 手术医生
    links: is operated on by
    backLinks: operate on/operates on/operated on | 主刀
    ask: who did the operation on {} | who held the scalpel for {} | who had {} in theatre | 谁给{}开的刀 | {}的手术谁做的 | {}那台是谁上的
    askBack: who went under the knife with {} | whose operations did {} do | {}给谁动过刀 | {}做过哪些人的手术
  ward:
    from: patient
    to: ward
    names: ward | in_ward | admitted_to | bed_unit | 所在病区 | 病房
    inverseNames: occupants | inpatients | 在住患者
    nouns: ward | unit | 病区 | 病房
    backNouns: occupant | 住院病人
    links: stay in/stays in/stayed in | is admitted to | 住在
    backLinks: house/houses/housed | 收治
    ask: where do I go to visit {} | where did they put {} | where is the bed of {} | {}住哪儿 | 探望{}该去哪 | {}被安排到哪儿了
    askBack: who is lying in {} | who fills the beds of {} | {}里住着谁 | {}收了哪些人
  hospital:
    from: ward
    to: hospital
    names: hospital | part_of | facility | hosp | 所属医院 | 院区
    inverseNames: wards | has_ward | 下设病区
    nouns: hospital | facility | 所属医院 | 院区
    backNouns: ward | 病区
    links: is part of | 隶属于
    backLinks: operate/operates/operated | 设有
    ask: which site is {} at | where would I find {} | what institution runs {} | {}是哪家医院的 | {}在哪个院 | 去{}要到哪家医院
    askBack: what units are there at {} | how is {} split up | {}分哪些病区 | {}里头有啥病房
  specialty:
    from: staff
    to: text
    names: specialty | speciality | field | spec | 专长 | 专业方向
    nouns: specialty | field | 专长 | 专业方向
    links: specialise in/specialises in/specialised in | 擅长
    ask: what kind of medicine does {} practise | what would I see {} for | what is {} good at | {}是看什么的 | {}看啥病拿手 | {}是哪一科的
    check: is {} a cardiologist | {}是看儿科的吗 | {}看不看骨科
  admitted:
    from: patient
    to: date
    names: admitted | admission_date | adm_dt | date_in | 入院日期 | 住院时间
    nouns: admission date | date of admission | 入院日期 | 入院时间
    links: is admitted on | 入院于
    ask: when did {} come in | since when has {} been in hospital | what day was {} brought in | {}哪天住进来的 | {}啥时候住的院 | {}是几号收进来的
    check: did {} come in today | {}住进来了吗 | {}是刚入院的吗
  discharged:
    from: patient
    to: date
    names: discharged | discharge_date | dischtime | date_out | 出院日期 | 离院时间
    nouns: discharge date | release date | 出院日期 | 离院时间
    links: is discharged on | 出院于
    ask: when did {} go home | when does {} get out | what day did they let {} leave | {}哪天回的家 | {}啥时候能出院 | {}几号走的
    check: has {} gone home | is {} still in hospital | {}出院了没 | {}还在住院吗
  diagnosis:
    from: patient
    to: text
    names: diagnosis | dx | diagnosed_with | condition | 诊断 | 病情
    nouns: diagnosis | condition | 诊断 | 诊断结果
    links: is diagnosed with | suffer from/suffers from/suffered from | 患有
    ask: what is wrong with {} | what is {} in for | what did they find in {} | {}得的啥病 | {}哪儿不舒服 | {}查出什么了
    check: does {} have diabetes | {}确诊了吗 | {}是不是肺炎
  beds:
    from: ward
    to: number
    names: beds | bed_count | capacity | nbeds | 床位数 | 核定床位
    nouns: bed count | capacity | 床位数 | 容量
    ask: how many can {} take | how big is {} | how many people fit in {} | {}能住多少人 | {}有几张床 | {}最多收几个
    check: is {} a large ward | {}床多不多 | {}住得下五十人吗
shortcuts:
  - path: ward/^ward
    nouns: fellow patient | ward mate | 病友
    ask: who shares a ward with {} | 谁跟{}住一个病房
  - path: doctor/^doctor
    nouns: patient of the same doctor | 同一医生的病人
    ask: who sees the same doctor as {} | 还有谁和{}看同一个大夫
