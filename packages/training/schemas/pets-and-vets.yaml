types:
  pet:
    nouns: pet | animal | 宠物 | 毛孩子
    examples: Biscuit | Captain Whiskers | Luna | 豆包 | 煤球
  owner:
    nouns: owner | pet parent | 主人 | 宠主
    person: true
    examples: Hattie Brook | Omar Lindqvist | 蒋小满 | 丁思源
  vet:
    nouns: vet | veterinarian | 兽医 | 宠物医生
    person: true
    examples: Dr. Fenwick | Dr. Alma Ruiz | 白医生 | 罗启明
  clinic:
    nouns: clinic | animal hospital | 宠物医院 | 诊所
    examples: Willow Paws Clinic | Four Feet Animal Care | 爪爪宠物医院 | 安宠诊所
relations:
  owner:
    from: pet
    to: owner
    names: owner | belongs_to | guardian | client_id | 主人 | 饲养人
    inverseNames: pets | keeps | 所养宠物
    nouns: owner | guardian | 主人 | 铲屎官
    backNouns: pet | 宠物
    links: belong to/belongs to/belonged to | 属于
    backLinks: own/owns/owned | keep/keeps/kept | 养
    ask: whose is {} | who does {} go home with | found {} wandering around, who do I call | who is the human of {} | {}是谁家的 | {}谁养的 | 捡到{}该还给谁 | {}的家长是哪位
    askBack: what animals does {} have | which furry friends live with {} | {}家养了啥 | {}有哪些毛孩子
    check: is {} a stray | {}有主吗
  sitter:
    from: pet
    to: owner
    names: sitter | minded_by | alt_carer | boards_with | 寄养人 | 代养人
    nouns: sitter | minder | 寄养人 | 代养人
    links: is minded by | 寄养给
    backLinks: pet-sit/pet-sits/pet-sat | 代养
    ask: who has {} when the family is away | who feeds {} over the holidays | who minds {} | where does {} stay during trips | 家里没人时{}谁管 | 过年{}托给谁 | 谁上门帮忙喂{} | 出差了{}放谁那儿
    askBack: which animals does {} mind for others | what gets dropped off with {} | {}帮别人照看哪几只 | 哪些小家伙寄在{}那儿
  doctor:
    from: pet
    to: vet
    names: primary_vet | seen_by | dvm | attending | 主治兽医 | 接诊医生
    inverseNames: patients | treats | 接诊宠物
    nouns: vet | regular doctor | 主治医生 | 兽医
    backNouns: patient | 病患
    links: is treated by | is seen by | 就诊于
    backLinks: treat/treats/treated | 诊治
    ask: who does {} see when poorly | who does the checkups for {} | who do I book {} in with | who knows the medical history of {} | {}病了找谁看 | {}平时挂谁的号 | 给{}看病的是哪位 | {}体检是谁做的
    askBack: which animals does {} see | caseload of {} | {}都给哪些小动物看病 | {}手上有哪些病号
  practice:
    from: vet
    to: clinic
    names: practises_at | practice | employer | hosp | 执业机构 | 坐诊医院
    inverseNames: staff | vets | 在职兽医
    nouns: practice | workplace | 执业机构 | 单位
    backNouns: vet | 医生
    links: work at/works at/worked at | 坐诊于
    ask: where can I find {} | where does {} see patients | which surgery is {} with | where is {} based | {}在哪坐诊 | 找{}要去哪家 | {}是哪个医院的 | {}在哪儿上班
    askBack: who is on the team at {} | who could we see at {} | {}有哪些大夫 | 去{}能挂谁的号
  littermate:
    from: pet
    to: pet
    mutual: true
    names: littermate | same_litter | sib | born_with | 同窝 | 同胎
    nouns: littermate | sibling | 同窝伙伴 | 兄弟姐妹
    links: is a littermate of | is born alongside
    ask: who was born alongside {} | who are the brothers and sisters of {} | who else came from the same litter as {} | who shared a whelping box with {} | 谁跟{}是一窝的 | {}那一胎还有谁 | {}有哪些亲兄弟 | 和{}一块儿生下来的是哪几只
    check: was {} the only one in the litter | {}是独苗吗
  dam:
    from: pet
    to: pet
    names: dam | mother | out_of | 母亲 | 母本
    inverseNames: offspring | progeny | 幼崽
    nouns: mother | dam | 妈妈 | 母亲
    backNouns: baby | offspring | 崽 | 孩子
    links: is born to
    backLinks: give birth to/gives birth to/gave birth to | 生下
    ask: who gave birth to {} | who is mum to {} | which female is {} out of | who nursed {} as a newborn | {}是哪只生的 | {}它妈是谁 | {}是谁下的崽 | 哪只母的生了{}
    askBack: what babies has {} had | little ones of {} | {}生了哪几只 | {}下过哪些崽
  breed:
    from: pet
    to: text
    names: breed | breed_desc | variety | brd | 品种 | 种类
    nouns: breed | 品种
    ask: what kind of dog is {} | what mix is {} | what sort of cat is {} exactly | breed of {} | {}是啥狗 | {}是什么猫呀 | {}是哪两种串的 | {}啥品种
    check: is {} a poodle | is {} a mutt | {}是柯基吗 | {}是不是串串
  weight:
    from: pet
    to: number
    names: weight | wt_kg | last_weigh_in | bw | 体重 | 称重
    nouns: weight | 体重
    links: weigh/weighs/weighed | 重
    ask: how heavy has {} got | what did the scales say for {} | how many pounds is {} | how chunky is {} | {}几斤了 | {}上秤多少 | {}现在有多沉 | {}胖到多少公斤了
    check: is {} over ten kilos | is {} a chonk | {}胖不胖 | {}有十斤吗
  shots:
    from: pet
    to: date
    names: last_vaccinated | vax_dt | jab_date | booster_given | 最近免疫日期 | 接种时间
    nouns: vaccination date | 接种日期 | 免疫时间
    links: is vaccinated on | 接种于
    ask: when did {} last get shots | when was the latest booster for {} | what day did {} have the rabies jab | last vax for {} | {}上回打针是啥时候 | {}哪天打的疫苗 | {}狂犬是几月打的 | {}最近一针什么时候扎的
    check: is {} up to date on shots | {}今年打过针了吗
  allergy:
    from: pet
    to: text
    names: allergies | allergic_to | nkda_note | reacts_to | 过敏原 | 忌口
    nouns: allergy | allergen | 过敏原 | 忌口
    links: is allergic to | 过敏于
    ask: what must {} never be fed | what makes {} itch | what does {} react badly to | anything to keep away from {} | {}不能吃啥 | {}碰了什么会起疹子 | 喂{}要避开哪些东西 | {}对什么过敏
    check: can {} have chicken | {}能吃鸡肉吗
  phone:
    from: clinic
    to: text
    names: phone | tel | front_desk | contact_no | 电话 | 联系方式
    nouns: phone number | 电话 | 联系方式
    ask: how do I ring {} | what do I dial for {} | number for {} | how can I reach the desk at {} | {}电话多少 | 怎么联系{} | 找{}打哪个号 | 给我{}前台的号码
shortcuts:
  - path: doctor/practice
    nouns: regular clinic | 常去医院
    ask: where do I take {} when it is sick | {}不舒服该送哪家医院
  - path: dam/dam
    nouns: grandmother | 外婆
    ask: who is granny to {} | {}的姥姥是哪只
