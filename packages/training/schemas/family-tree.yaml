types:
  person:
    person: true
    nouns: person | relative | family member | 人 | 亲属 | 家人
    examples: Edith Marlow | Tom Okafor | Rosa Delgado | Henry Voss Jr. | 陈桂兰 | 王建国 | 李小满
  town:
    nouns: town | place | city | 城镇 | 地方
    examples: Ashby Cross | Port Ellery | San Remedio | 青石镇 | 临江
  job:
    nouns: occupation | job | trade | 职业 | 行当
    examples: carpenter | midwife | railway clerk | 木匠 | 会计
  region:
    nouns: region | county | province | 地区 | 省份
    examples: Westmoor | Upper Tarn | 岭南 | 川西
relations:
  parent:
    from: person
    to: person
    names: parent | parents | has_parent | child_of | born_to | parentid | 父母 | 双亲
    inverseNames: parent_of | children | has_child | offspring | 子女
    nouns: parent | father | mother | dad | mum | mom | 父母 | 父亲 | 母亲 | 爸爸 | 妈妈 | 爹 | 娘
    backNouns: child | son | daughter | kid | 孩子 | 儿子 | 女儿 | 子女
    links: is a child of | is the son of | is the daughter of | is born to
    backLinks: raise/raises/raised | bring up/brings up/brought up | 生 | 养育
    ask: whose kid is {} | who are {}'s folks | who does {} call mum | who gave birth to {} | {}是谁生的 | {}是谁家的孩子 | {}的爸妈叫啥 | {}管谁叫爸
    askBack: who calls {} dad | what kids did {} have | {}生了谁 | {}膝下都有谁
  child:
    from: person
    to: person
    names: child | children | has_child | parent_of | offspring | kids | 子女 | 孩子
    inverseNames: child_of | parents | has_parent | 父母
    nouns: child | son | daughter | kid | boy | little girl | 孩子 | 儿子 | 女儿 | 闺女 | 小孩 | 娃
    backNouns: parent | father | mother | dad | mum | 父亲 | 母亲 | 爸爸 | 妈妈
    links: is a parent of | is the mother of | give birth to/gives birth to/gave birth to | 生下 | 抚养
    backLinks: is born to | is raised by
    ask: who was born to {} | name {}'s little ones | whose father is {} | who calls {} mum | {}家的娃叫什么 | 谁管{}叫妈 | {}都有哪些儿女 | {}是谁的爸爸
    askBack: whose son is {} | who brought {} into the world | {}是谁的闺女 | 谁把{}拉扯大的
    check: does {} have kids | is {} a parent | {}有孩子吗 | {}当爸爸了没
  spouse:
    mutual: true
    from: person
    to: person
    names: spouse | married_to | has_spouse | partner | husband_wife | wed | 配偶 | 夫妻
    nouns: spouse | wife | husband | partner | other half | hubby | 配偶 | 妻子 | 丈夫 | 老婆 | 老公 | 太太 | 爱人 | 媳妇
    links: is married to | marry/marries/married | 嫁给 | 娶
    backLinks: marry/marries/married | 娶 | 嫁给
    ask: who did {} tie the knot with | whose wife is {} | who did {} walk down the aisle with | who did {} settle down with | {}跟谁结的婚 | {}的另一半是哪位 | {}和谁是两口子 | {}是谁的老公
    askBack: who got hitched to {} | whose husband is {} | 谁跟{}成了家 | 谁和{}是一对
    check: is {} married | is {} single | {}结婚了吗 | {}成家了没有
  sibling:
    mutual: true
    from: person
    to: person
    names: sibling | siblings | sibling_of | has_sibling | brother_sister | sibs | 兄弟姐妹 | 同胞
    nouns: sibling | brother | sister | big brother | sis | 兄弟姐妹 | 哥哥 | 弟弟 | 姐姐 | 妹妹 | 兄弟
    links: is a sibling of | is a brother of | is a sister of
    ask: whose brother is {} | who shares parents with {} | list {}'s brothers and sisters | {}是谁的妹妹 | {}跟谁是亲兄弟 | 谁和{}是一母同胞
    askBack: who has {} for a sister | who calls {} bro | 谁管{}叫哥 | 谁跟{}是姐妹俩
    check: is {} an only child | {}是独生子女吗 | {}有没有兄弟姐妹
  birthplace:
    from: person
    to: town
    names: born_in | birthplace | place_of_birth | pob | hometown | birth_loc | 出生地 | 籍贯
    inverseNames: birthplace_of | natives | 出生者
    nouns: birthplace | hometown | place of birth | 出生地 | 老家
    backNouns: native | 本地人
    links: is born in | come from/comes from/came from | 出生在 | 来自
    ask: where is {} from | where was {} born | where does {} hail from | {}是哪儿人 | {}在哪出生的 | {}老家在哪里呀
    askBack: who hails from {} | who started life in {} | 谁是{}人 | {}出生的都有谁
    check: is {} a local by birth | {}是本地生的吗 | {}是不是外地人
  home:
    from: person
    to: town
    names: lives_in | residence | resides_at | home_town_current | addr_city | 居住地 | 现住址
    inverseNames: residents | home_of | 居民
    nouns: residence | place of residence | home | 居住地 | 住处
    backNouns: resident | inhabitant | 居民 | 住户
    links: live in/lives in/lived in | is settled in | 住在 | 定居在
    ask: where does {} live these days | where would I go to visit {} | where has {} settled | {}现在住哪儿 | {}家安在哪里 | 去哪儿能找到{}
    askBack: who calls {} home | who could I stay with in {} | 谁在{}安了家 | {}那边住着哪些亲戚
  work:
    from: person
    to: job
    names: occupation | works_as | profession | job_title | has_job | occ | 职业 | 工作
    nouns: occupation | job | line of work | 职业 | 工作
    links: work as/works as/worked as | is employed as | 从事 | 当
    ask: what does {} do for a living | how does {} earn a crust | what does {} do | {}是干什么的 | {}靠什么吃饭 | {}做哪一行啊
    askBack: who makes a living as {} | anyone in the family a {} | 家里谁是干{}的 | 谁靠做{}谋生
    check: does {} have a job | {}有工作吗 | {}是做手艺活的吗
  region:
    from: town
    to: region
    names: in_region | county | located_in | part_of | prov | 所属地区 | 省份
    nouns: region | county | 所属地区 | 省份
    backNouns: town | 城镇
    links: is in | lie in/lies in/lay in | 位于 | 属于
    ask: where is {} | whereabouts is {} on the map | what part of the country is {} in | {}在哪一带 | {}归哪儿管 | {}是哪个省的
    askBack: what places are there in {} | what does {} take in | {}下面有哪些地方 | {}管着哪几个镇
  born:
    from: person
    to: date
    names: dob | birth_date | born_on | birthday | dateofbirth | b_year | 出生日期 | 生日
    nouns: date of birth | birthday | birth year | 出生日期 | 生日
    links: is born on | is born in | 生于
    ask: when was {} born | how old is {} | when did {} come into the world | {}是哪年生的 | {}多大了 | {}啥时候过生日 | {}几岁啦
    check: is {} old | is {} still a child | {}年纪大吗 | {}成年了没 | {}是九零后吗
  died:
    from: person
    to: date
    names: dod | death_date | died_on | deceased | passed_away | 去世日期 | 卒年
    nouns: date of death | year of death | 去世日期 | 忌日
    links: die on/dies on/died on | pass away in/passes away in/passed away in | 卒于 | 去世于
    ask: when did {} pass | when did we lose {} | how long ago did {} die | {}是哪年走的 | {}什么时候没的 | {}过世多久了
    check: is {} still alive | is {} dead | {}还健在吗 | {}是不是已经不在了
  gender:
    from: person
    to: text
    names: gender | sex | m_f | has_gender | sex_cd | 性别 | 男女
    nouns: gender | sex | 性别 | 男女
    ask: is {} a man or a woman | {}, boy or girl | is {} male or female | {}是男是女 | {}是男孩还是女孩呀 | {}是先生还是女士
    check: is {} a woman | is {} male | {}是女的吗 | {}是不是男孩
  height:
    from: person
    to: number
    names: height | height_cm | ht | stature | bodyheight | 身高 | 身高厘米
    nouns: height | stature | 身高 | 个头
    ask: how tall is {} | how many centimetres is {} | what does {} stand at | {}有多高 | {}一米几 | {}个子多高啊
    check: is {} tall | is {} on the short side | {}个子高吗 | {}矮不矮
  nickname:
    from: person
    to: text
    names: nickname | aka | known_as | alias | petname | 小名 | 昵称
    nouns: nickname | pet name | 小名 | 绰号
    links: is known as | go by/goes by/went by | 又叫
    ask: what does everyone call {} | what else is {} called | what does {} answer to at home | 家里人怎么叫{} | {}还叫什么 | 大伙儿管{}叫啥
shortcuts:
  - path: parent/parent
    nouns: grandparent | grandfather | grandmother | grandpa | granny | 祖父母 | 爷爷 | 奶奶 | 外公 | 姥姥
    ask: whose grandchild is {} | who does {} call grandma | {}是谁的孙子 | {}管谁叫爷爷
  - path: child/child
    nouns: grandchild | grandson | granddaughter | 孙子 | 孙女 | 外孙 | 孙辈
    ask: whose grandad is {} | who calls {} nana | {}是谁的奶奶 | 谁管{}叫姥爷
  - path: parent/sibling
    nouns: uncle | aunt | auntie | 叔叔 | 姑姑 | 舅舅 | 姨妈
    ask: whose nephew is {} | whose niece is {} | {}是谁的侄子 | {}管谁叫舅舅
