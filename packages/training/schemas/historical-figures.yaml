types:
  figure:
    person: true
    nouns: person | figure | historical figure | 人物 | 人 | 历史人物
    examples: Aldric the Bold | Matilda of Verne | Ibn Harun | Casimir IV of Lodz | 萧景文 | 陆子衡 | 慕容昭
  place:
    nouns: place | city | 地方 | 城市
    examples: Ravensburg | Old Carrow | Tessaly | 建安 | 云州
  country:
    nouns: country | nation | state | 国家 | 国度
    examples: Kingdom of Arden | Portugal | Prussia | 南燕 | 法国
  school:
    nouns: institution | school | academy | 学府 | 学校
    examples: Academy of Verne | St Osric's College | 白鹭书院 | 京华学堂
relations:
  father:
    from: figure
    to: figure
    names: father | has_father | fathered_by | sire | pater | father_id | 父亲 | 生父
    inverseNames: father_of | fathered | 子女
    nouns: father | dad | papa | old man | 父亲 | 爸爸 | 爹 | 老爸
    backNouns: child | son | daughter | 孩子 | 儿子 | 女儿
    links: is fathered by
    backLinks: father/fathers/fathered | beget/begets/begot
    ask: which man's child was {} | who did {} call dad | name the man who sired {} | {}他爹是谁 | {}管谁叫父亲 | {}的父亲是何许人也
    askBack: who had {} for a father | who called {} papa | {}是谁的爹 | 谁管{}叫爸爸
  mother:
    from: figure
    to: figure
    names: mother | has_mother | borne_by | mater | mothername | 母亲 | 生母
    inverseNames: mother_of | gave_birth_to | 所生子女
    nouns: mother | mum | mom | mama | 母亲 | 妈妈 | 娘 | 生母
    backNouns: child | daughter | son | 孩子 | 女儿
    backLinks: give birth to/gives birth to/gave birth to | bear/bears/bore | 生下
    ask: which woman bore {} | who did {} call mum | from whose womb came {} | {}是哪位女子所生 | {}他娘是谁 | {}管谁叫妈
    askBack: who had {} for a mother | which babies did {} have | {}是谁的妈 | {}生过哪些孩子
  spouse:
    mutual: true
    from: figure
    to: figure
    names: spouse | consort | married | wedded_to | has_spouse | 配偶 | 婚配
    nouns: spouse | wife | husband | consort | 配偶 | 妻子 | 丈夫 | 夫人
    links: is married to | wed/weds/wed | 迎娶 | 嫁给
    ask: whose hand did {} take in marriage | who was {}'s other half | whose wife was {} | {}和谁成的亲 | {}跟谁是夫妻 | {}的结发之人是谁
    askBack: who took {} as a husband | who ended up marrying {} | 谁与{}结为夫妇 | 谁把{}娶回了家
    check: did {} ever marry | {}结过婚吗 | {}成过亲没有
  teacher:
    from: figure
    to: figure
    names: student_of | teacher | studied_under | taught_by | mentor | 老师 | 师承
    inverseNames: taught | students | teacher_of | 弟子
    nouns: teacher | mentor | master | 老师 | 师父
    backNouns: student | pupil | disciple | 学生 | 弟子 | 徒弟
    links: study under/studies under/studied under | is taught by | 师从
    backLinks: teach/teaches/taught | mentor/mentors/mentored | 教 | 教导
    ask: who did {} learn from | whose disciple was {} | at whose feet did {} sit | {}拜谁为师 | {}是谁的门生 | {}的本事跟谁学的
    askBack: who learned their craft from {} | who did {} take under their wing | {}门下都有谁 | {}带出了哪些人
  successor:
    from: figure
    to: figure
    names: succeeded_by | successor | followed_by | replaced_by | next_holder | 继任者 | 后任
    inverseNames: succeeds | predecessor | replaces | 前任
    nouns: successor | heir | 继任者 | 接班人
    backNouns: predecessor | forerunner | 前任 | 上一任
    links: is succeeded by | hand over to/hands over to/handed over to | 传位给
    backLinks: succeed/succeeds/succeeded | replace/replaces/replaced | 接替 | 继承
    ask: who came after {} | who took over from {} | who was next on the throne after {} | {}之后是谁 | 谁接了{}的班 | {}把位子传给了谁
    askBack: who came before {} | whose shoes did {} step into | {}之前是谁在位 | {}接的是谁的班
  birthplace:
    from: figure
    to: place
    names: place_of_birth | born_in | birthplace | native_of | pob | 出生地 | 籍贯
    nouns: birthplace | native town | 出生地 | 故乡
    links: is born in | hail from/hails from/hailed from | 生于 | 出生在
    ask: where did {} come from | where did {}'s life begin | where was {} born | {}是哪里人氏 | {}生在何处 | {}是哪儿人
    askBack: who first saw the light of day in {} | famous natives of {} | {}出过哪些名人 | 谁的老家是{}
  deathplace:
    from: figure
    to: place
    names: place_of_death | died_in | deathplace | death_loc | pod | 逝世地 | 去世地点
    nouns: place of death | deathplace | 逝世地 | 去世地点
    links: die in/dies in/died in | 死于 | 死在
    ask: where did {} die | where did {} breathe their last | where did {} meet their end | {}是在哪儿死的 | {}在何处离世 | {}最后死在了什么地方
    askBack: whose life ended in {} | who passed away at {} | 谁在{}去世 | 哪些人命丧{}
  citizenship:
    from: figure
    to: country
    names: nationality | citizen_of | country_of_citizenship | has_citizenship | subject_of | natl | 国籍 | 所属国家
    nouns: nationality | citizenship | country | 国籍 | 国家
    backNouns: citizen | subject | 国民 | 公民
    links: is a citizen of | is a subject of
    ask: what country was {} from | which passport would {} hold | what nation claims {} | {}是哪国人 | {}算哪个国家的 | {}是哪国的呀
    askBack: who held citizenship of {} | big names from {} | {}有哪些历史名人 | 谁是{}人
    check: was {} French | was {} a foreigner | {}是中国人吗 | {}是不是外国人
  schooling:
    from: figure
    to: school
    names: educated_at | alma_mater | institution | studied_at | attended | edu | 毕业院校 | 就读学校
    inverseNames: alumni | educated | 校友
    nouns: alma mater | school | 母校 | 毕业院校
    backNouns: alumnus | graduate | 校友 | 毕业生
    links: is educated at | attend/attends/attended | 就读于 | 毕业于
    backLinks: educate/educates/educated | 培养
    ask: where did {} study | where did {} go to school | where did {} get an education | {}在哪儿念的书 | {}是哪里毕业的 | {}早年在何处求学
    askBack: who came out of {} | who got their schooling at {} | {}出过哪些人才 | 谁在{}读过书
  born:
    from: figure
    to: date
    names: birth_date | born | dob | year_of_birth | birthyear | 生年 | 出生日期
    nouns: birth date | year of birth | 生年 | 出生日期
    links: is born in | 生于
    ask: when was {} born | what year did {}'s life begin | how far back was {} born | {}是哪一年出生的 | {}生于何时 | {}是什么年代的人
    check: was {} born before 1800 | {}是十九世纪出生的吗 | {}出生得早吗
  died:
    from: figure
    to: date
    names: death_date | died | dod | year_of_death | d_yr | 卒年 | 逝世日期
    nouns: death date | year of death | 卒年 | 逝世时间
    links: die in/dies in/died in | 卒于
    ask: when did {} die | until when did {} live | what year did {} pass away | {}哪年死的 | {}活到了哪一年 | {}是何时驾崩的
    check: is {} still living | has {} died | {}还活着吗 | {}去世了没
  cause:
    from: figure
    to: text
    names: cause_of_death | died_of | death_cause | killed_by | manner_of_death | 死因 | 死亡原因
    nouns: cause of death | manner of death | 死因 | 死亡原因
    links: die of/dies of/died of | 死于
    ask: how did {} die | what killed {} | why did {} die | what carried {} off | {}是怎么死的 | {}因何而亡 | 什么要了{}的命
    check: was {} murdered | did {} die naturally | {}是病死的吗 | {}是不是被害死的
  faith:
    from: figure
    to: text
    names: religion | faith | believes_in | religious_affiliation | creed | 宗教 | 信仰
    nouns: religion | faith | religious belief | 宗教 | 信仰
    links: believe in/believes in/believed in | practise/practises/practised | 信奉 | 信
    ask: what god did {} pray to | which church did {} belong to | how did {} worship | {}信什么教 | {}信的是哪一派 | {}拜的是哪路神
    check: was {} religious | was {} a Catholic | {}信教吗 | {}是不是佛教徒
  work:
    from: figure
    to: text
    names: profession | occupation | worked_as | vocation | known_as_a | 职业 | 身份
    nouns: profession | occupation | calling | 职业 | 身份
    links: work as/works as/worked as | 从事 | 担任
    ask: what did {} do for a living | what line of work was {} in | how did {} earn a living | {}是做什么的 | {}以何为生 | {}当年干的哪一行
    check: was {} a poet | was {} a soldier | {}是当官的吗 | {}是个诗人吗
  country:
    from: place
    to: country
    names: country | in_country | located_in | belongs_to | ctry | 所在国 | 国家
    nouns: country | nation | 所在国 | 国家
    backNouns: city | place | 城市
    links: is in | belong to/belongs to/belonged to | 位于 | 隶属
    ask: where in the world is {} | whose territory is {} | what flag flies over {} | {}在哪国境内 | {}是哪国的地盘 | {}归哪个国家
    askBack: what cities does {} have | what lies within {} | {}境内有哪些城 | {}都有什么地方
shortcuts:
  - path: father/father
    nouns: paternal grandfather | grandfather | grandad | 祖父 | 爷爷
    ask: whose grandson was {} in the male line | {}是谁的孙子 | {}管谁叫爷爷
  - path: mother/father
    nouns: maternal grandfather | 外祖父 | 外公 | 姥爷
    ask: who was {}'s grandpa on the mother's side | {}是谁的外孙
  - path: spouse/father
    nouns: father-in-law | 岳父 | 公公 | 老丈人
    ask: whose son-in-law was {} | whose daughter did {} marry | {}是谁的女婿 | {}娶了谁家的女儿
