types:
  pupil:
    person: true
    nouns: pupil | student | child | 学生 | 孩子
    examples: Oliver Finch | Priya Shah | Noah Mbeki | 张子涵 | 刘思琪
  class:
    nouns: class | form | 班级 | 班
    examples: Year 4 Oak | 7B | Reception Blue | 三年二班 | 初一五班
  adult:
    person: true
    nouns: adult | person | 大人 | 人
    examples: Mrs Pemberton | Daniel Ortiz | Ms Kaur | 王丽华 | 马志强
  school:
    nouns: school | 学校 | 小学
    examples: Elm Grove Primary | St Brigid's | Hillcrest Academy | 育才小学 | 滨河中学
relations:
  class:
    from: pupil
    to: class
    names: in_class | class | form_group | enrolled_in | homeroom | 班级 | 所在班级
    inverseNames: pupils | roll | 学生名单
    nouns: class | form | 班级 | 所在班
    backNouns: pupil | student | 学生 | 同学
    links: is in | is enrolled in | 就读于
    ask: whose register is {} on | which room does {} go to | where has {} been placed | {}是几班的 | {}分到哪个班了 | {}在哪班上课
    askBack: read me the register for {} | who sits in {} | {}都有哪些孩子 | 给我{}的花名册
  guardian:
    from: pupil
    to: adult
    names: guardian | parent_contact | next_of_kin | cared_for_by | has_guardian | 监护人 | 家长
    nouns: guardian | parent | carer | 监护人 | 家长
    backNouns: ward | child | 孩子 | 被监护人
    links: is looked after by
    backLinks: look after/looks after/looked after | 监护 | 照顾
    ask: who do we call if {} is ill | who signs the forms for {} | whose child is {} | {}是谁家的 | {}有事该联系谁 | 谁来给{}开家长会
    askBack: which kids is {} responsible for | who does {} pick up | {}是谁的家长 | {}来接哪个孩子
  teacher:
    from: class
    to: adult
    names: form_teacher | taught_by | tutor | homeroom_teacher | tchr | 班主任 | 带班老师
    nouns: form teacher | class teacher | 班主任 | 带班老师
    backNouns: class | 所带班级
    links: is taught by
    backLinks: teach/teaches/taught | take/takes/took | 带 | 教
    ask: who has {} this year | who takes the register in {} | who is in charge of {} | {}是谁带的 | {}归哪个老师管 | 今年谁接{}
    askBack: which group does {} have | whose form tutor is {} | {}带几班 | {}在哪个班当班主任
  school:
    from: class
    to: school
    names: school | at_school | belongs_to | school_id | campus | 所属学校 | 学校
    nouns: school | campus | 学校 | 所属学校
    backNouns: class | 班级
    links: is at | belong to/belongs to/belonged to | 属于
    ask: where does {} meet | what school would I find {} in | which campus is {} on | {}是哪个学校的 | {}在哪所学校里 | {}是哪家的班
    askBack: what forms does {} run | how is {} split into groups | {}有哪几个班 | {}都开了什么班
  head:
    from: school
    to: adult
    names: headteacher | principal | led_by | head | run_by | 校长 | 负责人
    nouns: headteacher | principal | 校长 | 负责人
    links: is run by | is led by
    backLinks: run/runs/ran | lead/leads/led | 管理 | 主管
    ask: who's the boss at {} | who is in charge at {} | who sits in the head's office at {} | {}谁当家 | {}是谁在管 | {}的一把手是哪位
    askBack: where is {} head | what does {} preside over | {}在哪儿当校长 | {}管的是哪所学校
  born:
    from: pupil
    to: date
    names: dob | birth_date | born_on | birthday | dateofbirth | 出生日期 | 生日
    nouns: date of birth | birthday | 出生日期 | 生日
    links: is born on | 出生于
    ask: how old is {} | when do we sing happy birthday to {} | what age is {} | {}几岁了 | {}哪天过生日 | {}是几月生的
    check: is {} over ten | is {} old enough for school | {}满六岁了吗 | {}年纪小吗
  joined:
    from: pupil
    to: date
    names: admission_date | enrolled_on | start_date | joined | adm_dt | 入学日期 | 入学时间
    nouns: admission date | start date | 入学日期 | 入学时间
    links: enrol on/enrols on/enrolled on | start in/starts in/started in | 入学于
    ask: when did {} start here | how long has {} been with us | when was {}'s first day | {}哪年入的学 | {}来学校多久了 | {}啥时候转来的
    check: is {} new here | {}是新生吗 | {}是今年才来的吗
  marks:
    from: pupil
    to: number
    names: avg_mark | grade | score | gpa | result_pct | 成绩 | 平均分
    nouns: average mark | grade | 成绩 | 平均分
    links: score/scores/scored | 考了
    ask: how is {} doing at school | what did {} get in the exams | how well did {} do | {}考了多少 | {}学习怎么样 | {}这回考得咋样
    check: did {} pass | is {} a good student | {}及格了吗 | {}学习好不好
  absences:
    from: pupil
    to: number
    names: absences | days_absent | missed_days | abs_cnt | daysoff | 缺勤天数 | 请假次数
    nouns: number of absences | days absent | 缺勤天数 | 请假次数
    links: miss/misses/missed | 缺勤
    ask: how much school has {} missed | how often is {} off | how many days was {} away | {}有几天没来 | {}请了多少假 | {}落了几天课
    check: is {} often away | does {} have perfect attendance | {}是全勤吗 | {}老请假吗
  kind:
    from: school
    to: text
    names: school_type | sector | funding_type | category | is_a | 办学性质 | 学校类型
    nouns: type | sector | 办学性质 | 类型
    links: is classed as | 属于
    ask: is {} state or private | what sort of place is {} | how is {} funded | {}是公办还是民办 | {}是什么样的学校 | {}是政府办的还是私人办的
    check: is {} private | is {} a state school | {}是公立的吗 | {}是不是民办的
shortcuts:
  - path: class/^class
    nouns: classmate | 同学 | 同班同学
    ask: who is in the same class as {} | who does {} have lessons with | {}和谁一个班 | 谁跟{}同班
  - path: class/teacher
    nouns: teacher | form tutor | 老师 | 班主任
    ask: who does {} have this year | {}是哪位老师的学生
  - path: class/school
    nouns: school | 学校
    ask: where does {} go to school | {}在哪儿上学
