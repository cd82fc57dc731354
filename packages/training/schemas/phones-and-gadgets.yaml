types:
  device:
    nouns: device | gadget | phone | 设备 | 手机 | 机型
    examples: Novi X7 Pro | Pebbl Watch 3 | Arcfold Mini | 极光12 Ultra | 青鸟Note 5
  maker:
    nouns: manufacturer | company | 厂商 | 公司
    examples: Zentrix | Halo Microworks | 曜石电子 | 蓝鲸智造
  chip:
    nouns: chip | processor | 芯片 | 处理器
    examples: Talon 8 Gen 2 | QX-900 | 天枢920 | 玄羽M3
relations:
  brand:
    from: device
    to: maker
    names: brand | vendor | sold_by | marque | 品牌 | 品牌方
    inverseNames: lineup | models | 旗下机型
    nouns: brand | 品牌 | 牌子
    backNouns: model | 机型
    links: is sold by | is marketed by
    backLinks: sell/sells/sold | launch/launches/launched | 推出
    ask: whose badge is on the back of {} | what make is {} | which company sells {} | what brand's {} | {}是哪家出的 | {}啥牌子 | {}背后印的谁家标 | {}是哪个厂的产品
    askBack: what is in the lineup of {} | what has {} brought out | {}出过哪些机子 | {}家有啥型号
  assembler:
    from: device
    to: maker
    names: assembled_by | odm | ems | contract_mfr | 代工厂 | 组装厂
    inverseNames: assembles | 代工产品
    nouns: assembler | contract manufacturer | 代工厂
    links: is assembled by
    backLinks: assemble/assembles/assembled | 代工 | 组装
    ask: which firm actually puts {} together | whose factory does {} roll out of | where is production of {} outsourced | which contractor builds {} | {}是哪家代工的 | {}实际是哪个厂装的 | {}从谁家流水线下来 | {}外包给哪家做了
    askBack: what does {} build for other brands | what comes off the lines at {} | {}替别人造哪些机子 | {}的产线在装什么
  soc:
    from: device
    to: chip
    names: soc | chipset | cpu | powered_by | 处理器 | 主控
    inverseNames: powers | used_in | 搭载机型
    nouns: processor | chipset | 处理器 | 芯片
    links: is powered by | run on/runs on/ran on | 搭载
    backLinks: power/powers/powered | 驱动
    ask: what is under the hood of {} | what silicon is in {} | what is {} packing inside | cpu in {} | {}用的啥U | {}里面是哪颗芯 | {}上的什么平台 | {}靠哪块芯片跑
    askBack: what ships with {} | which handsets have {} inside | 哪些机子用了{} | {}装在什么上面
  designer:
    from: chip
    to: maker
    names: designed_by | ip_owner | silicon_vendor | 设计公司 | 芯片厂商
    nouns: designer | 设计公司
    links: is designed by
    backLinks: design/designs/designed | 研发 | 设计
    ask: which company came up with {} | whose silicon is {} | which firm is behind {} | where was {} developed | {}是谁家研发的 | {}出自哪个公司 | 哪家搞出来的{} | {}是哪家的方案
    askBack: what silicon has {} developed | chips from {} | {}做过哪些芯 | {}自研了什么处理器
  previous:
    from: device
    to: device
    names: predecessor | replaces | prev_gen | supersedes | 上一代 | 前代机型
    inverseNames: successor | next_gen | 下一代
    nouns: predecessor | 上一代 | 前代
    backNouns: successor | 下一代
    links: replace/replaces/replaced | 取代
    ask: what came before {} | what is {} the follow-up to | which older model did {} take over from | one generation back from {} | {}之前是哪款 | {}接的是哪台的班 | {}的老款叫啥 | {}是从哪款升级来的
    askBack: what came after {} | what is the newer version of {} | {}后面出的是啥 | {}换代成哪款了
    check: is {} the first of its line | {}是初代吗
  pairs:
    from: device
    to: device
    mutual: true
    names: compatible_with | pairs_with | compat | works_with | 兼容设备 | 可配对
    nouns: compatible device | 兼容设备
    links: pair with/pairs with/paired with | is compatible with | 兼容
    ask: what can I hook {} up to | what plays nicely with {} | what will {} sync with | what goes with {} | {}能连啥 | {}跟哪些东西配得上 | 什么能和{}搭着用 | {}可以跟哪几款互联
  battery:
    from: device
    to: number
    names: battery_mah | batt | cell_capacity | mah | 电池容量 | 电量
    nouns: battery capacity | 电池容量
    ask: how much juice does {} hold | how big is the cell in {} | mah on {} | how much charge fits in {} | {}多少毫安 | {}电池多大 | {}能存多少电 | {}塞了块几千的电池
    check: does {} have a big battery | {}有五千毫安吗 | {}电池够大不
  screen:
    from: device
    to: number
    names: screen_size | diag_in | disp | inches | 屏幕尺寸 | 屏幕大小
    nouns: screen size | 屏幕尺寸
    ask: how many inches is {} | how large is the display on {} | what does the panel of {} measure | diagonal of {} | {}几寸的 | {}屏多大 | {}是六点几英寸 | {}那块屏对角线多长
    check: is {} a small-screen model | {}算大屏吗
  released:
    from: device
    to: date
    names: released | launch_date | ga_dt | street_date | 发布日期 | 首销时间
    nouns: release date | 发布时间 | 上市日期
    links: is released in | 发布于
    ask: when did {} drop | what year is {} from | when could you first buy {} | when did {} come out | {}啥时候出的 | {}是哪年的机子 | {}几月开卖的 | {}哪天首发
    check: is {} out yet | is {} an old model | {}出了没 | {}是今年的新机吗
  sealing:
    from: device
    to: text
    names: ip_rating | ingress | water_resistance | ipx | 防护等级 | 防水等级
    nouns: IP rating | water resistance | 防水等级
    ask: how waterproof is {} | how well is {} sealed | what kind of dunking can {} take | ip code for {} | {}防水到几级 | {}有多扛泡 | {}防尘防水啥水平 | {}是IP多少
    check: can I shower with {} | would {} survive a drop in the pool | {}掉水里没事吧 | 能带着{}游泳吗
  node:
    from: chip
    to: number
    names: process_nm | node | litho | 制程 | 工艺节点
    nouns: process node | 制程 | 工艺
    ask: how many nanometres is {} | what process is {} built on | how fine is the lithography of {} | node for {} | {}几纳米 | {}用的什么工艺 | {}制程有多先进 | {}做到几nm了
    check: is {} a 3 nm part | {}是五纳米的吗
shortcuts:
  - path: soc/^soc
    nouns: same-chip device | 同芯片机型
    ask: what else has the same silicon as {} | 还有啥机子跟{}用一颗芯
  - path: soc/designer
    nouns: chip supplier | 芯片供应商
    ask: whose processor does {} use | {}用的是哪家的芯
