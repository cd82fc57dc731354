types:
  course:
    nouns: course | module | class | 课程 | 课
    examples: Linear Algebra II | Introduction to Ethics | CS 204 | 数据结构 | 中国古代文学
  lecturer:
    person: true
    nouns: lecturer | professor | academic | 教师 | 教授
    examples: Dr. Anita Rao | Gregor Halle | Miriam Osei | 钱文博 | 孙雅琴
  department:
    nouns: department | faculty | 院系 | 学院
    examples: School of Mathematics | Department of History | 计算机系 | 外国语学院
  university:
    nouns: university | college | 大学 | 高校
    examples: Northgate University | Calder Institute of Technology | 东川大学 | 南岭理工大学
relations:
  teacher:
    from: course
    to: lecturer
    names: taught_by | instructor | lecturer | has_teacher | instr_id | 授课教师 | 主讲人
    inverseNames: teaches | courses_taught | 讲授课程
    nouns: instructor | lecturer | 授课教师 | 主讲人
    backNouns: course | class | 课程 | 课
    links: is taught by | is given by
    backLinks: teach/teaches/taught | give/gives/gave | 教 | 讲授
    ask: who will I have for {} | whose class is {} | who gives the lectures in {} | {}是谁上的 | {}是哪位老师的课 | 谁来讲{}啊
    askBack: what can I take with {} | what is {} lecturing on | {}这学期开什么课 | {}都上哪几门
  prerequisite:
    from: course
    to: course
    names: prerequisite | requires | prereq | depends_on | builds_on | 先修课 | 前置课程
    inverseNames: prerequisite_for | unlocks | 后续课程
    nouns: prerequisite | required prior course | 先修课 | 前置课程
    backNouns: follow-on course | 后续课程
    links: require/requires/required | build on/builds on/built on | 要求先修
    backLinks: lead to/leads to/led to | unlock/unlocks/unlocked
    ask: what do I need before {} | what must I pass to get into {} | what comes before {} | 上{}之前得先学啥 | 选{}要先过哪门 | {}需要什么基础
    askBack: what can I take after {} | what does {} open up | 学完{}能选什么 | {}之后接着上哪门
    check: can I take {} with no background | {}零基础能选吗 | {}有先修要求吗
  offered:
    from: course
    to: department
    names: offered_by | department | dept | run_by | owning_unit | 开课院系 | 开课单位
    nouns: offering department | department | 开课院系 | 开课单位
    backNouns: course | offering | 课程
    links: is offered by | is run by
    backLinks: offer/offers/offered | run/runs/ran | 开设
    ask: who puts on {} | where do I sign up for {} | whose catalogue lists {} | {}是哪个系开的 | {}归哪个学院管 | {}是哪儿的课
    askBack: what can I study in {} | what's on the timetable at {} | {}有什么课可选 | {}都开了啥
  staff:
    from: lecturer
    to: department
    names: works_in | affiliation | member_of | home_dept | appointed_to | 所在院系 | 任职单位
    nouns: home department | affiliation | 所在院系 | 任职单位
    backNouns: staff member | faculty member | 教师 | 教员
    links: work in/works in/worked in | 任职于 | 任教于
    backLinks: employ/employs/employed | 聘用
    ask: where is {} based | where does {} hold a post | which faculty is {} on | {}是哪个系的 | {}在哪儿教书 | {}编制在哪个院
    askBack: who's on the staff of {} | who do they have in {} | {}有哪些老师 | {}的师资都有谁
  head:
    from: department
    to: lecturer
    names: head | chaired_by | dean | led_by | hod | 系主任 | 院长
    nouns: head | dean | chair | 系主任 | 院长
    links: is headed by | is chaired by
    backLinks: head/heads/headed | chair/chairs/chaired | 主管 | 领导
    ask: who runs {} | who's in charge of {} | who has the top job at {} | {}谁说了算 | {}的一把手是谁 | {}现在谁负责
    askBack: what is {} in charge of | where is {} dean | {}管哪个系 | {}在哪儿当院长
  university:
    from: department
    to: university
    names: part_of | university | belongs_to | institution | univ | 所属大学 | 学校
    nouns: university | parent institution | 所属大学 | 学校
    backNouns: department | faculty | 院系 | 学院
    links: is part of | belong to/belongs to/belonged to | 隶属于
    backLinks: comprise/comprises/comprised | 下设
    ask: whose campus is {} on | what does {} come under | where would I enrol to join {} | {}是哪个学校的 | {}设在哪所高校 | {}挂在哪个大学下面
    askBack: how is {} divided up | what schools make up {} | {}下面有哪些系 | {}分哪几个学院
  credits:
    from: course
    to: number
    names: credits | ects | credit_hours | units | cr | 学分 | 学分数
    nouns: credit value | number of credits | 学分 | 学分数
    links: is worth | carry/carries/carried
    ask: how much does {} count for | what do I earn for passing {} | how many units is {} | {}算几分 | 修完{}能拿多少学分 | {}占几个学分呀
    check: does {} count for credit | {}有学分吗 | {}学分高不高
  language:
    from: course
    to: text
    names: language | taught_in | medium_of_instruction | lang | instr_lang | 授课语言 | 教学语言
    nouns: teaching language | language | 授课语言 | 教学语言
    links: is taught in
    ask: what do they lecture in for {} | is {} in English or German | what must I speak to follow {} | {}用什么话讲 | {}是中文上还是英文上 | 听{}得会哪门语言
    check: is {} in English | {}是全英文的吗 | {}是双语课吗
  tuition:
    from: university
    to: number
    names: tuition | fees | tuition_usd | annual_fee | costperyear | 学费 | 年学费
    nouns: tuition | fee | 学费 | 收费
    links: charge/charges/charged | 收取
    ask: how much does {} cost | what will a year at {} set me back | how pricey is {} | 上{}一年多少钱 | 读{}要花多少 | {}怎么收费
    check: is {} expensive | is {} free to attend | {}贵不贵 | {}免学费吗
  rank:
    from: university
    to: number
    names: ranking | rank | world_rank | ranked | league_pos | 排名 | 名次
    nouns: ranking | league position | 排名 | 名次
    links: is ranked | 排在
    ask: how good is {} | where does {} stand in the tables | how prestigious is {} | {}排第几 | {}实力怎么样 | {}在榜上什么位置
    check: is {} a top school | {}是名校吗 | {}进前一百了吗
  founded:
    from: university
    to: date
    names: founded | established | est_year | chartered_in | since | 建校时间 | 创办年份
    nouns: founding year | date of establishment | 建校时间 | 创办年份
    links: is founded in | 创办于
    ask: how old is {} | when did {} open its doors | how far back does {} go | {}哪年建校 | {}办了多少年了 | {}是什么时候办起来的
    check: is {} centuries old | {}是老牌学校吗 | {}有一百年了吗
shortcuts:
  - path: staff/^staff
    nouns: colleague | departmental colleague | 同事
    ask: who works alongside {} | 谁和{}在一个系
  - path: teacher/^teacher
    nouns: course with the same lecturer | 同一老师的课
    ask: what else does the lecturer of {} teach | 教{}的老师还教什么
