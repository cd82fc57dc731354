types:
  trial:
    nouns: trial | study | 试验 | 临床研究
    examples: AURORA-3 | the BEACON-HF study | TRL-00482 | 曙光二号研究 | 安澜试验
  drug:
    nouns: drug | treatment | 药物 | 药
    examples: velotinib | Zarumab | QX-417 | 瑞伐替尼 | 舒络平
  site:
    nouns: site | study centre | 研究中心 | 医院
    examples: St Orla's Hospital | Westmere Clinical Unit | 江州第一医院 | 南湖肿瘤中心
  investigator:
    nouns: investigator | doctor | 研究者 | 医生
    person: true
    examples: Dr Helena Voss | Imran Castell | 方致远 | 罗静宜
  sponsor:
    nouns: sponsor | drug company | 申办方 | 药企
    examples: Calyx Therapeutics | Norvane Bio | 和济制药 | 博苓生物
relations:
  tests:
    from: trial
    to: drug
    names: intervention | tests | imp | exp_arm | 试验药物 | 干预措施
    inverseNames: tested_in | 相关试验
    nouns: study drug | intervention | 试验药物
    backNouns: trial | 试验
    links: test/tests/tested | evaluate/evaluates/evaluated | 测试 | 评估
    ask: what are they trying out in {} | what new medicine would I get in {} | what does the active arm of {} take | what is being put through its paces in {} | {}试的是什么药 | 参加{}会用上啥新药 | {}的实验组吃什么 | {}想验证哪个药
    askBack: where is {} being tried on people | {}正在哪些研究里试
  control:
    from: trial
    to: drug
    names: comparator | control_arm | ctrl_trt | 对照药 | 对照组用药
    nouns: comparator | control drug | 对照药
    backLinks: serve as control in/serves as control in/served as control in
    ask: what is the new drug up against in {} | what does the other group get in {} | what is the yardstick treatment in {} | what is the benchmark arm of {} on | {}是拿什么药来比的 | {}里另一组吃啥 | {}跟哪个老药头对头 | {}用什么当参照
    askBack: which studies use {} as the benchmark | 哪些研究拿{}当参照
    check: is {} placebo-controlled | {}是跟安慰剂比吗
  site:
    from: trial
    to: site
    names: sites | conducted_at | facility | loc_id | 研究中心 | 开展地点
    inverseNames: hosts | 承接试验
    nouns: site | location | 研究中心 | 开展地点
    links: is conducted at | 开展于
    backLinks: host/hosts/hosted | 承接
    ask: where do I go to join {} | which hospitals take part in {} | where are patients seen for {} | where is {} running | 想参加{}得去哪家医院 | {}在哪儿做 | {}在哪些地方设了点 | {}的病人去哪里随访
    askBack: what can I sign up for at {} | {}有哪些项目可以报名
  pi:
    from: trial
    to: investigator
    names: principal_investigator | pi | led_by | 主要研究者 | 负责人
    inverseNames: leads | 牵头试验
    nouns: principal investigator | lead doctor | 主要研究者 | 负责人
    links: is led by
    backLinks: head/heads/headed | 牵头 | 主持
    ask: which doctor is in charge of {} | who heads up {} | who answers for the conduct of {} | PI on {} | {}是哪位大夫牵头 | {}谁挑大梁 | {}是哪个专家在主持 | {}出了问题找哪位医生
    askBack: what studies is {} running | {}手上有哪些课题
  sponsor:
    from: trial
    to: sponsor
    names: sponsor | funded_by | lead_spons | 申办方 | 资助方
    inverseNames: funds | 申办试验
    nouns: sponsor | funder | 申办方 | 资助方
    links: is funded by
    backLinks: bankroll/bankrolls/bankrolled | 资助
    ask: who is paying for {} | whose money is behind {} | who foots the bill for {} | which company backs {} | {}是谁掏的钱 | {}背后的金主是谁 | {}经费哪来的 | {}是哪家药厂发起的
    askBack: what research is {} paying for | {}出钱做了哪些研究
  phase:
    from: trial
    to: text
    names: phase | stage | ph | 分期 | 试验阶段
    nouns: phase | stage | 分期 | 阶段
    ask: how far along in development is {} | early or late stage for {} | what step of testing is {} | which of the four stages is {} | {}是几期 | {}做到哪一步了 | {}属于早期还是后期 | {}是临床第几关
    check: is {} a phase three | is {} first-in-human | {}到三期了吗 | {}是首次上人体吗
  enrolment:
    from: trial
    to: number
    names: enrollment | n_subj | sample_size | n | 入组人数 | 样本量
    nouns: enrolment | sample size | 入组人数 | 样本量
    links: enrol/enrols/enrolled | 入组
    ask: how many people signed up for {} | how big is {} | what is the n in {} | how many volunteers took part in {} | {}招了多少人 | {}收了几例 | 多少病人参加了{} | {}规模有多大
    check: is {} a small study | does {} have over a thousand patients | {}人数够五百吗 | {}算大样本吗
  endpoint:
    from: trial
    to: text
    names: primary_endpoint | outcome_measure | prim_ep | 主要终点 | 观察指标
    nouns: primary endpoint | main outcome | 主要终点
    links: measure/measures/measured | 观察
    ask: what counts as success in {} | what are they measuring in {} | how will {} tell if it worked | what is {} judged on | {}主要看什么指标 | {}怎样才算有效 | {}拿啥判断成败 | {}最后比的是哪一项
    check: does {} look at survival | {}看的是生存期吗
  ends:
    from: trial
    to: date
    names: completion_date | lplv | end_dt | 完成日期 | 结束时间
    nouns: completion date | end date | 完成日期
    links: finish on/finishes on/finished on | 结束于
    ask: when does {} wrap up | until when does {} run | when is the last patient visit of {} | when will {} be done | {}啥时候做完 | {}要持续到哪年 | {}几时收尾 | {}最后一次随访在什么时候
    check: is {} over | is {} still going | {}结束了没 | {}还在做吗
  dose:
    from: drug
    to: number
    names: dose_mg | daily_dose | dosage | 剂量 | 每日用量
    nouns: dose | daily dosage | 剂量 | 用量
    ask: how much of {} do patients take | how many milligrams of {} a day | what amount of {} is given | how much {} goes in each day | {}一天吃多少 | {}每天几毫克 | {}给多大的量 | 病人得用多少{}
    check: is {} given at over 100 mg | {}用的量大吗
shortcuts:
  - path: ^tests/sponsor
    nouns: trial backer | 研发资助方
    ask: who is paying to test {} | 谁在出钱试{}
