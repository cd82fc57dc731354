types:
  god:
    nouns: god | deity | 神 | 神仙 | 神明
    person: true
    examples: Orvanna | Tehl the Grey | Ishkaru | 玄潮君 | 司灯娘娘
  creature:
    nouns: creature | beast | monster | 神兽 | 异兽 | 妖怪
    examples: the Ash Serpent | Hollowhorn | 九目鹿 | 吞云兽
  myth:
    nouns: myth | legend | tale | 神话 | 传说
    examples: The Theft of Dawn | The Drowned Crown | 借火记 | 石女填渊
  relic:
    nouns: artifact | relic | 法宝 | 神器
    examples: the Tide Spear | Lantern of Years | 照夜镜 | 分水尺
relations:
  parent:
    from: god
    to: god
    names: child_of | parent | born_of | sired_by | 父母 | 亲代
    inverseNames: offspring | begat | 子嗣
    nouns: parent | 父母
    backNouns: child | 孩子 | 子嗣
    links: is born of | 诞生自
    backLinks: beget/begets/begot | 生下
    ask: whose kid is {} | who brought {} into being | who did {} spring from | mum and dad of {} | {}是谁生的 | {}爹妈是谁 | {}是谁家的孩子 | {}是哪位的骨肉
    askBack: who calls {} a parent | {}膝下有谁
  enemy:
    from: god
    to: god
    mutual: true
    names: enemy_of | feuds_with | nemesis | 宿敌 | 对头
    nouns: enemy | nemesis | 宿敌 | 死对头
    links: feud with/feuds with/feuded with | 敌视
    ask: who can't {} stand | who is {} forever fighting | who has it in for {} | who does {} have beef with | {}跟谁不对付 | {}和谁有仇 | 谁老跟{}过不去 | {}跟哪位结了梁子
    check: does {} get along with everyone | {}有仇家吗
  mount:
    from: god
    to: creature
    names: mount | rides | steed | vahana | 坐骑 | 座驾
    inverseNames: ridden_by | 骑乘者
    nouns: mount | steed | 坐骑
    backNouns: rider | 主人
    links: ride/rides/rode | 骑
    backLinks: carry/carries/carried | 驮
    ask: what does {} get around on | what carries {} across the sky | on whose back does {} travel | what beast does {} saddle | {}出门骑啥 | {}胯下是什么 | 驮着{}的是哪只 | {}靠什么代步
    askBack: who sits astride {} | {}背上坐的是谁
    check: does {} go on foot | {}有东西骑吗
  slayer:
    from: creature
    to: god
    names: slain_by | killed_by | vanquisher | 斩杀者 | 降服者
    inverseNames: slew | kills | 斩杀
    nouns: slayer | 斩杀者
    links: is slain by | 死于
    backLinks: slay/slays/slew | 斩杀 | 除掉
    ask: who finished off {} | who put an end to {} | at whose hand did {} fall | who took down {} | {}是被谁收拾的 | 谁灭了{} | {}栽在谁手里 | {}最后让哪位给砍了
    askBack: which monsters fell to {} | {}除过哪些妖
    check: did {} ever get killed | {}被打死了吗
  wields:
    from: god
    to: relic
    names: wields | attribute_item | bears | 法宝 | 持有神器
    inverseNames: wielded_by | bearer | 持有者
    nouns: weapon | artifact | 法宝 | 兵器
    backNouns: bearer | 持有者
    links: wield/wields/wielded | 手持
    ask: what does {} fight with | what's {} holding in the statues | what does {} never leave home without | signature gear of {} | {}手里拿的啥 | {}使什么家伙 | {}有啥宝贝 | {}打架靠哪件东西
    askBack: who does {} belong to | {}在谁手上
  forged:
    from: relic
    to: god
    names: forged_by | maker | smith | 铸造者 | 炼制者
    nouns: maker | smith | 铸造者
    links: is forged by
    backLinks: forge/forges/forged | 炼制 | 打造
    ask: who hammered out {} | whose handiwork is {} | from whose furnace did {} come | who crafted {} | {}是谁炼的 | {}出自谁的炉子 | 哪位打的{} | {}最初是谁造出来的
    askBack: what came off the anvil of {} | {}炼过哪些宝贝
  features:
    from: myth
    to: god
    names: features | involves | dramatis_pers | 登场神祇 | 涉及神明
    inverseNames: appears_in | 相关传说
    nouns: featured god | 登场神明
    backNouns: legend | 传说
    links: tell of/tells of/told of | 讲到
    backLinks: appear in/appears in/appeared in | 出现于
    ask: who shows up in {} | who is {} about | which immortals get mixed up in {} | who plays a part in {} | {}里都有谁 | {}说的是哪位的事 | {}牵扯到哪路神仙 | 谁在{}里露过面
    askBack: tell me a story about {} | {}有啥典故
  domain:
    from: god
    to: text
    names: domain | god_of | portfolio | sphere | 神职 | 司掌
    nouns: domain | sphere | 神职 | 职司
    links: preside over/presides over/presided over | 掌管
    ask: what is {} the god of | what do people pray to {} for | what's {} in charge of | what falls to {} | {}是管啥的 | 拜{}求什么 | {}保佑哪方面 | {}在天上当什么差
    check: is {} a war god | does {} control the weather | {}管姻缘吗 | 求财拜{}对不对
  temples:
    from: god
    to: number
    names: temple_count | n_shrines | cult_sites | 庙宇数 | 祠庙数量
    nouns: number of temples | 庙宇数
    ask: how many shrines honour {} | in how many places is {} worshipped | how many temples went up for {} | count the sanctuaries of {} | {}有几座庙 | 多少地方供着{} | 给{}修了多少祠 | {}在几处受香火
    check: does {} have a shrine anywhere | {}有庙吗
  heads:
    from: creature
    to: number
    names: heads | head_ct | n_heads | 头数 | 首数
    nouns: number of heads | 头数
    ask: how many heads on {} | how many necks would I have to cut on {} | how many-headed is {} | count the heads of {} | {}长几个脑袋 | {}有几颗头 | {}要砍几个头才完 | {}生有几首
    check: does {} have more than one head | {}就一个脑袋吗
  attested:
    from: myth
    to: date
    names: first_attested | earliest_rec | attest_yr | 最早记载 | 始见年代
    nouns: earliest record | 最早记载时间
    links: is first recorded in | 始见于
    ask: when was {} first written down | how far back can {} be traced | since when have people told {} | when does {} first turn up | {}最早啥时候有的 | {}能追到哪朝哪代 | {}何时见诸文字 | {}是从什么年代传下来的
    check: is {} really ancient | {}是近代才编的吗
  explains:
    from: myth
    to: text
    names: explains | aetiology | origin_of | 解释现象 | 所释缘由
    nouns: explained phenomenon | 解释的现象
    links: explain/explains/explained | 解释
    ask: what does {} account for | what puzzle was {} told to answer | {} is the origin story of what | what were people making sense of with {} | {}讲的是啥东西的来历 | 古人拿{}说明什么 | {}交代了什么的由来 | {}想回答啥问题
    check: is {} about why we have seasons | {}是讲火怎么来的吗
shortcuts:
  - path: parent/^parent
    nouns: sibling | 兄弟姐妹
    ask: who shares a parent with {} | 谁跟{}是一个爹妈
  - path: parent/parent
    nouns: grandparent | 祖辈
    ask: whose grandchild is {} | {}是谁的孙辈
