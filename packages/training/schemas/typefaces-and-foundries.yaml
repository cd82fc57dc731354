types:
  typeface:
    nouns: typeface | font | 字体 | 字库
    examples: Halden Grotesk | Marrow Serif Display | Pica Nova Mono | 松烟宋 | 云岫黑体
  foundry:
    nouns: foundry | type studio | 字体公司 | 字厂
    examples: Inktrap Works | Ludlow & Vane | 墨池字造 | 方寸字坊
  designer:
    nouns: type designer | person | 字体设计师 | 人
    person: true
    examples: Odile Ferrant | Jonas Wrede | 顾砚秋 | 许南枝
relations:
  drawn:
    from: typeface
    to: designer
    names: designer | designed_by | drawn_by | dsgnr | 设计师 | 主笔
    inverseNames: typefaces | designed | 字体作品
    nouns: designer | 设计师
    backNouns: typeface | 字体作品
    links: is designed by | is drawn by | 出自
    backLinks: design/designs/designed | 设计
    ask: who designed {} | {} designer | whose hand is behind {} | who cut the letters of {} | {}是谁设计的 | {}的设计师是哪位 | {}是谁的手笔 | {}那些字是谁一笔笔画的
    askBack: what has {} designed | show me the letterforms of {} | {}设计过哪些字体 | {}做过什么字
  publisher:
    from: typeface
    to: foundry
    names: foundry | published_by | vendor_id | 发行商 | 出品方
    inverseNames: catalogue | publishes | 旗下字体
    nouns: foundry | publisher | 发行商 | 出品方
    links: is published by
    backLinks: publish/publishes/published | 发行
    ask: which foundry publishes {} | publisher of {} | who sells {} | who do I pay to use {} | {}是哪家发行的 | {}的出品方 | {}找谁买授权 | {}是哪个厂的字
    askBack: what does {} publish | what's in the {} library | {}发行了哪些字体 | {}家有啥字
  works:
    from: designer
    to: foundry
    names: works_at | employer | on_staff_at | 任职公司 | 就职于
    inverseNames: staff | employs | 在职设计师
    nouns: employer | 任职公司 | 东家
    backNouns: employee | 员工
    links: work at/works at/worked at | 任职于
    ask: where does {} work | employer of {} | whose payroll is {} on | which studio has {} on the team | {}在哪任职 | {}就职于哪家 | {}在哪儿上班 | {}现在给谁做字
    askBack: who works at {} | who is on the {} team | 谁在{}任职 | {}团队里都有谁
    check: is {} employed by a foundry | {}在字厂上班吗
  founder:
    from: foundry
    to: designer
    names: founded_by | founder | est_by | 创始人 | 创办者
    inverseNames: founded | 创办
    nouns: founder | 创始人
    links: is founded by
    backLinks: set up/sets up/set up | 创办
    ask: who founded {} | {} founders | who got {} off the ground | whose idea was it to open {} | {}的创始人是谁 | 谁创办了{} | {}是谁开的 | 最初是谁把{}张罗起来的
    askBack: what did {} found | which studio did {} start | {}创办了哪家 | {}自己开的厂叫啥
  revival:
    from: typeface
    to: typeface
    names: revival_of | based_on | hist_model | 复刻自 | 原型字体
    inverseNames: revivals | revived_as | 复刻版
    nouns: model | 原型 | 蓝本
    backNouns: revival | 复刻版
    links: is based on | revive/revives/revived | 复刻自
    ask: what is {} a revival of | what is {} based on | which old face does {} bring back | what were they looking at when they drew {} | {}复刻的是哪款 | {}的原型是什么 | {}是照着啥做的 | {}脱胎于哪套老字
    askBack: revivals of {} | which modern fonts go back to {} | {}有哪些复刻版 | 哪些字是照着{}做的
    check: is {} a revival | {}是复刻的吗
  pairs:
    from: typeface
    to: typeface
    mutual: true
    names: pairs_with | pairing | companion | 搭配字体 | 推荐搭配
    nouns: pairing | companion font | 搭配字体
    links: pair with/pairs with/paired with | 搭配
    ask: what pairs with {} | font pairings for {} | what looks good next to {} | my headings are in {}, what do I set the body in | {}搭配什么字体 | {}的推荐搭配 | {}跟啥放一起好看 | 标题用了{}，正文用啥
  class:
    from: typeface
    to: text
    names: classification | vox_class | genre | 字体分类 | 风格类别
    nouns: classification | 分类
    links: is classified as | 归类为
    ask: how is {} classified | classification of {} | is {} serif or sans | what sort of face is {} | {}属于什么分类 | {}是哪类字体 | {}算宋体还是黑体 | {}是什么路数的字
    check: does {} have serifs | is {} monospaced | {}有衬线吗 | {}是等宽的吗
  weights:
    from: typeface
    to: number
    names: weight_count | n_weights | wts | 字重数 | 字重数量
    nouns: number of weights | 字重数
    ask: how many weights does {} have | {} weight count | how many steps from thin to black in {} | how many thicknesses does {} come in | {}有几个字重 | {}字重数量 | {}粗细分几档 | {}从最细到最粗一共几款
    check: does {} come in more than one weight | {}只有一种粗细吗
  glyphs:
    from: typeface
    to: number
    names: glyph_count | num_glyphs | maxp_n | 字形数 | 收字量
    nouns: glyph count | 字形数 | 收字量
    ask: how many glyphs in {} | glyph count of {} | how big is the character set of {} | how many symbols had to be drawn for {} | {}有多少字形 | {}收字量多大 | {}一共做了多少个字 | {}能打出多少字符
    check: does {} have over a thousand characters | {}收字过万了吗
  scripts:
    from: typeface
    to: text
    names: scripts | script_support | unicode_cov | 支持文字 | 语言覆盖
    nouns: supported script | 支持的文字
    links: support/supports/supported | 支持
    ask: which scripts does {} support | script coverage of {} | what alphabets can I set in {} | what can I write in {} besides Latin | {}支持哪些文字 | {}语言覆盖怎么样 | {}能排哪几国的字 | 除了中文{}还能显示啥
    check: does {} do Cyrillic | {}能打繁体吗
  released:
    from: typeface
    to: date
    names: released | release_year | first_issued | 发布时间 | 面世年份
    nouns: release date | 发布时间
    links: is released in | 发布于
    ask: when was {} released | {} release year | when did {} come out | since when could printers get {} | {}什么时候发布的 | {}哪年面世 | {}是啥时候出的 | 从哪年起能用上{}
    check: would {} be an anachronism on a 1960s poster | {}是今年的新字吗
shortcuts:
  - path: works/^works
    nouns: colleague | 同事
    ask: who works with {} | who shares a studio with {} | {}的同事有谁 | 谁跟{}在一家做字
