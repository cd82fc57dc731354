# The default extractor's relations: the English Wikidata label where there is one, the Wikidata id, and other names.
# Each of DuIE's predicates is among the Chinese names. An inverse is what a fact implies from its object's side.
head of government: { id: P6, chinese: [政府首脑] }
country: { id: P17, chinese: [国家] }
place of birth: { id: P19, english: [birthplace], chinese: [出生地] }
place of death: { id: P20, chinese: [逝世地] }
father: { id: P22, chinese: [父亲], inverse: child }
mother: { id: P25, chinese: [母亲], inverse: child }
spouse: { id: P26, chinese: [配偶, 妻子, 丈夫], inverse: spouse }
country of citizenship: { id: P27, chinese: [国籍] }
continent: { id: P30, chinese: [所在洲] }
instance of: { id: P31, chinese: [性质] }
head of state: { id: P35, chinese: [国家元首] }
capital: { id: P36, chinese: [首都], inverse: capital of }
official language: { id: P37, chinese: [官方语言] }
position held: { id: P39, chinese: [职务] }
child: { id: P40, chinese: [子女] }
author: { id: P50, chinese: [作者], inverse: notable work }
member of sports team: { id: P54, chinese: [效力球队] }
director: { id: P57, chinese: [导演], inverse: notable work }
screenwriter: { id: P58, chinese: [编剧] }
educated at: { id: P69, english: [alma mater], chinese: [毕业院校] }
composer: { id: P86, chinese: [作曲], inverse: notable work }
member of political party: { id: P102, chinese: [政党] }
employer: { id: P108, chinese: [雇主] }
founded by: { id: P112, chinese: [创始人] }
league: { id: P118, chinese: [联赛] }
publisher: { id: P123, chinese: [出版社] }
owned by: { id: P127, chinese: [所有者] }
located in the administrative territorial entity: { id: P131, chinese: [所在行政区, 所在城市] }
genre: { id: P136, chinese: [类型] }
operator: { id: P137, chinese: [运营者] }
religion: { id: P140, chinese: [宗教] }
contains administrative territorial entity: { id: P150, chinese: [下辖行政区], inverse: located in the administrative territorial entity }
follows: { id: P155, chinese: [前作], inverse: followed by }
followed by: { id: P156, chinese: [续作], inverse: follows }
headquarters location: { id: P159, english: [hq, headquarters, head office], chinese: [总部地点] }
cast member: { id: P161, english: [actor, actors, starring], chinese: [主演, 演员] }
producer: { id: P162, chinese: [制片人] }
award received: { id: P166, chinese: [获奖] }
creator: { id: P170, chinese: [创作者] }
parent taxon: { id: P171, chinese: [上级分类, 目] }
ethnic group: { id: P172, chinese: [民族] }
performer: { id: P175, chinese: [歌手], inverse: notable work }
manufacturer: { id: P176, english: [maker], chinese: [制造商] }
developer: { id: P178, chinese: [开发者] }
series: { id: P179, chinese: [系列], inverse: has part }
sister city: { id: P190, chinese: [友好城市], inverse: sister city }
legislative body: { id: P194, chinese: [立法机构] }
basin country: { id: P205, chinese: [流域国家] }
located in or next to body of water: { id: P206, chinese: [毗邻水体] }
military branch: { id: P241, chinese: [军种] }
record label: { id: P264, chinese: [唱片公司] }
production company: { id: P272, chinese: [出品公司] }
location: { id: P276, chinese: [地点] }
subclass of: { id: P279, chinese: [上级类别] }
subsidiary: { id: P355, chinese: [子公司], inverse: parent organization }
part of: { id: P361, chinese: [属于, 所属专辑], inverse: has part }
original language of work: { id: P364, chinese: [原始语言] }
platform: { id: P400, chinese: [平台] }
mouth of the watercourse: { id: P403, chinese: [河口] }
original network: { id: P449, chinese: [首播电视台] }
member of: { id: P463, chinese: [所属组织] }
chairperson: { id: P488, chinese: [董事长] }
country of origin: { id: P495, chinese: [原产地] }
has part: { id: P527, chinese: [包含], inverse: part of }
residence: { id: P551, chinese: [居住地] }
date of birth: { id: P569, english: [birthday, birth year, dob], chinese: [出生日期] }
date of death: { id: P570, chinese: [逝世日期] }
inception: { id: P571, english: [founding year, founding date, year founded, established], chinese: [成立日期] }
dissolved, abolished or demolished: { id: P576, chinese: [解散日期] }
publication date: { id: P577, english: [release year, release date, released, publication year], chinese: [发行日期, 上映时间, 上映年份] }
start time: { id: P580, chinese: [开始时间] }
end time: { id: P582, chinese: [结束时间] }
point in time: { id: P585, chinese: [日期] }
conflict: { id: P607, chinese: [参与战争], inverse: participant }
characters: { id: P674, chinese: [主角], inverse: present in work }
lyrics by: { id: P676, english: [lyricist], chinese: [作词], inverse: notable work }
located on terrain feature: { id: P706, chinese: [所处地形] }
participant: { id: P710, chinese: [参与者], inverse: participant of }
influenced by: { id: P737, chinese: [受影响于] }
location of formation: { id: P740, chinese: [成立地点] }
parent organization: { id: P749, chinese: [母公司], inverse: subsidiary }
notable work: { id: P800, chinese: [代表作] }
separated from: { id: P807, chinese: [分离自] }
narrative location: { id: P840, chinese: [故事发生地] }
work location: { id: P937, chinese: [工作地点] }
applies to jurisdiction: { id: P1001, chinese: [管辖区] }
product or material produced: { id: P1056, chinese: [产品] }
unemployment rate: { id: P1198, chinese: [失业率] }
territory claimed by: { id: P1336, chinese: [主权声索方] }
participant of: { id: P1344, chinese: [参加活动], inverse: participant }
replaces: { id: P1365, chinese: [前身], inverse: replaced by }
replaced by: { id: P1366, chinese: [后继者], inverse: replaces }
capital of: { id: P1376, chinese: [首府所属], inverse: capital }
languages spoken, written or signed: { id: P1412, chinese: [使用语言] }
present in work: { id: P1441, chinese: [登场作品], inverse: characters }
sibling: { id: P3373, chinese: [兄弟姐妹], inverse: sibling }
chief executive officer: { id: P169, english: [ceo, chief executive], chinese: [首席执行官] }
ancestral home: { id: P66, chinese: [祖籍] }
area: { id: P2046, chinese: [面积, 占地面积] }
short name: { id: P1813, chinese: [简称], textual: true }
registered capital: { chinese: [注册资本] }
courtesy name: { id: P1782, chinese: [字], textual: true }
art name: { id: P1787, chinese: [号], textual: true }
height: { id: P2048, chinese: [身高] }
length of study: { chinese: [修业年限] }
elevation above sea level: { id: P2044, chinese: [海拔] }
published in: { id: P1433, chinese: [连载网站] }
dynasty: { chinese: [朝代] }
presenter: { id: P371, chinese: [主持人] }
subject code: { chinese: [专业代码], textual: true }
postal code: { id: P281, chinese: [邮政编码], textual: true }
population: { id: P1082, chinese: [人口数量] }
climate: { chinese: [气候] }
talk show guest: { id: P5030, chinese: [嘉宾] }
based on: { id: P144, chinese: [改编自] }
voice actor: { id: P725, chinese: [配音] }
theme music: { id: P942, chinese: [主题曲] }
spokesperson: { chinese: [代言人] }
box office: { id: P2142, chinese: [票房] }
rector: { id: P1075, chinese: [校长] }
character role: { id: P453, chinese: [饰演] }
