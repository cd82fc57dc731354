types:
  gift:
    nouns: donation | gift | 捐款 | 善款
    examples: DN-77120 | Gift 2024-311 | 捐赠单0466 | 善款Z8812
  donor:
    nouns: donor | supporter | 捐赠人 | 爱心人士
    person: true
    examples: Edith Marlowe | Kwame Ellery | 程慕云 | 许德安
  appeal:
    nouns: appeal | campaign | 募捐项目 | 筹款活动
    examples: Warm Coats Winter | Wells for Hill Villages | 一颗鸡蛋计划 | 山区图书角
  charity:
    nouns: charity | nonprofit | 慈善机构 | 公益组织
    examples: Lantern Trust | Open Pantry Network | 微澜基金会 | 暖禾公益
relations:
  giver:
    from: gift
    to: donor
    names: donor | given_by | constituent_id | contrib | 捐赠人 | 捐款方
    inverseNames: gifts | giving_history | 捐赠记录
    nouns: donor | giver | 捐赠人
    backNouns: donation | contribution | 捐款
    links: is given by | come from/comes from/came from | 来自
    backLinks: give/gives/gave | 捐出
    ask: who do we thank for {} | whose pocket did {} come out of | who wrote the cheque for {} | who sent {} | {}是谁捐的 | {}该给谁写感谢信 | {}是哪位好心人打来的 | 谁掏的{}
    askBack: what has {} chipped in | giving record for {} | {}捐过哪几笔 | 查下{}献过的爱心
    check: do we know who sent {} | {}留名了吗
  honoree:
    from: gift
    to: donor
    names: in_honour_of | tribute | imo | dedicated_to | 纪念对象 | 致敬人
    nouns: honoree | dedicatee | 纪念对象
    links: is dedicated to | honour/honours/honoured | 纪念
    ask: who is {} in memory of | who was {} made as a tribute to | who does {} remember | in whose honour is {} | {}是为了纪念谁 | {}是向哪位致敬的 | {}是以谁的名义献的 | {}缅怀的是什么人
    askBack: what was given in memory of {} | tributes to {} | 哪些钱是为纪念{}捐的 | 有哪几笔是献给{}的
  earmark:
    from: gift
    to: appeal
    names: designation | earmarked_for | fund | appeal_cd | 捐赠去向 | 定向项目
    inverseNames: receipts | funded_by | 收到捐款
    nouns: designation | destination | 去向 | 用途
    links: is earmarked for | go to/goes to/went to | 用于
    ask: what is {} meant for | which pot did {} land in | what is {} helping to pay for | where did {} go | {}用到哪儿去了 | {}是冲着哪个项目捐的 | {}进了哪个池子 | {}指定干啥用
    askBack: what has come in for {} | list the money sent toward {} | {}收到了哪几笔 | 哪些钱是给{}的
  organiser:
    from: appeal
    to: charity
    names: run_by | organiser | org | sponsor_npo | 发起机构 | 主办方
    inverseNames: appeals | runs | 发起项目
    nouns: organiser | 发起机构 | 主办方
    backNouns: appeal | 项目
    links: is run by | is organised by
    backLinks: run/runs/ran | 发起 | 主办
    ask: which group is behind {} | whose drive is {} | what organisation is collecting for {} | which outfit set up {} | {}是哪家搞的 | {}背后是什么机构 | 哪个组织在张罗{} | {}是哪儿牵的头
    askBack: what is {} raising money for | what drives does {} have going | {}在为啥筹钱 | {}办过哪些募捐
  partner:
    from: charity
    to: charity
    mutual: true
    names: partners_with | ally | mou_with | 合作机构 | 公益伙伴
    nouns: partner | ally | 合作机构 | 伙伴
    links: partner with/partners with/partnered with | 联手
    ask: which groups does {} team up with | what organisations work hand in hand with {} | which nonprofits has {} joined forces with | allies of {} | {}跟哪些机构一起干 | {}和哪家有合作 | 哪些组织在同{}搭伙 | {}常跟哪家联手
    check: does {} go it alone | {}有合作方吗
  amount:
    from: gift
    to: number
    names: amount | amt | gross | gift_val | 金额 | 捐款额
    nouns: amount | size | 金额 | 数额
    links: amount to/amounts to/amounted to | 金额为
    ask: how much was {} | how generous was {} | what did {} come to | what figure is on the receipt for {} | {}有多少钱 | {}是多大一笔 | {}到账多少 | {}收据上写的几块
    check: was {} over a thousand | {}算大额吗 | {}上万了吗
  received:
    from: gift
    to: date
    names: received_on | gift_dt | posted | banked | 到账日期 | 捐赠时间
    nouns: date of receipt | 到账日期
    links: is received on | 到账于
    ask: when did {} come in | what day did {} hit the account | when was {} banked | date on {} | {}哪天到的 | {}啥时候打过来的 | {}是几月入的账 | 什么时候收到{}的
    check: did {} arrive this tax year | {}是今年捐的吗
  goal:
    from: appeal
    to: number
    names: goal | target | ask_amt | 目标金额 | 筹款目标
    nouns: goal | target | 目标金额
    ask: how much is {} hoping for | what figure is {} shooting for | how much does {} need in all | where is the finish line for {} | {}想筹多少 | {}一共需要多少钱 | {}凑到多少算完 | {}打算募几万
    check: is {} aiming for over a million | {}的目标定得高吗
  raised:
    from: appeal
    to: number
    names: raised | total_to_date | ytd | collected | 已筹金额 | 累计善款
    nouns: amount raised | running total | 已筹金额
    links: raise/raises/raised | 筹到
    ask: how much has {} pulled in | where is the thermometer at for {} | what is in the pot for {} so far | takings of {} to date | {}筹到多少了 | {}现在凑了几万 | {}目前进账多少 | 大家已经给{}捐了多少
    check: has {} brought in anything yet | {}筹到钱了吗
  cause:
    from: charity
    to: text
    names: cause | mission | ntee | focus_area | 公益领域 | 宗旨
    nouns: cause | mission | 宗旨 | 公益领域
    links: focus on/focuses on/focused on | 致力于
    ask: what does {} stand for | what problem is {} trying to fix | what is {} all about | what good does {} do | {}是干啥的 | {}主要帮哪方面 | {}想解决什么问题 | {}做的是哪类好事
    check: does {} help animals | {}是做助学的吗
  overhead:
    from: charity
    to: number
    names: overhead | admin_pct | cost_ratio | 管理费率 | 行政开支占比
    nouns: overhead ratio | 管理费率
    ask: how much of each dollar does {} keep for itself | what cut goes on admin at {} | how lean is {} | what share does {} spend on running costs | {}自己抽几成 | 捐一百块{}留多少办公 | {}行政花销占多大比例 | {}提几个点
    check: does {} waste money on admin | {}管理费高不高
shortcuts:
  - path: ^earmark/giver
    nouns: backer | 支持者
    ask: who chipped in for {} | who gave to {} | 谁给{}捐过钱 | {}是哪些人凑的
  - path: earmark/organiser
    nouns: recipient charity | 受赠机构
    ask: which organisation ended up with {} | {}最后到了哪家机构手里
