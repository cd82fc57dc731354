types:
  exhibition:
    nouns: exhibition | show | 展览 | 展
    examples: Soft Machines | After the Flood Line | Paper Cities | 纸上山河 | 光的褶皱
  curator:
    nouns: curator | organiser | 策展人 | 策划人
    person: true
    examples: Lena Ostrava | Malik Fenwright | 邵闻溪 | 乔一苇
  gallery:
    nouns: gallery | institution | 美术馆 | 展馆
    examples: Kestrel Kunsthalle | The Old Granary | 西岭美术馆 | 泊岸艺术中心
  exhibit:
    nouns: exhibit | object | 展品 | 展件
    examples: Blue Loom No. 2 | Bronze Heron Lamp | 青釉莲瓣壶 | 悬浮的房间
relations:
  curator:
    from: exhibition
    to: curator
    names: curated_by | curator | lead_cur | 策展人 | 策划
    inverseNames: curated | projects | 策展经历
    nouns: curator | 策展人
    backNouns: show | 策展项目
    links: is curated by
    backLinks: curate/curates/curated | 策划
    ask: who put {} together | who picked the works for {} | whose idea was {} | who's the brain behind {} | {}是谁攒的 | {}的东西是谁挑的 | {}谁操刀 | {}是哪位张罗起来的
    askBack: what has {} put on | {}做过哪些展
  venue:
    from: exhibition
    to: gallery
    names: venue | hosted_at | site_cd | 展出场馆 | 举办地
    inverseNames: programme | hosts | 在办展览
    nouns: venue | host gallery | 展馆 | 举办地
    links: is held at | 落户
    backLinks: host/hosts/hosted | 举办
    ask: where do I go to see {} | where's {} on | whose walls is {} on | where can I catch {} | {}在哪看 | {}开在哪个馆 | 打卡{}要去哪 | {}借的哪家的场地
    askBack: what's on at {} | {}最近有啥展
  employer:
    from: curator
    to: gallery
    names: works_at | home_inst | affil | 供职机构 | 所在单位
    inverseNames: staff | curatorial_team | 策展团队
    nouns: employer | home institution | 供职机构
    backNouns: staff curator | 驻馆策展人
    links: work at/works at/worked at | 供职于
    backLinks: employ/employs/employed | 聘用
    ask: whose payroll is {} on | where does {} have a desk | which place is {} attached to | who hired {} | {}是哪个馆的人 | {}在哪上班 | {}编制在哪 | 哪家聘了{}
    askBack: who curates in-house at {} | {}自己有哪些策展人
    check: is {} freelance | {}是独立策展人吗
  shown:
    from: exhibit
    to: exhibition
    names: shown_in | on_view_in | exh_ref | 参展 | 所在展览
    inverseNames: checklist | displays | 展品清单
    nouns: exhibition | 所在展览
    backNouns: exhibit | 展品
    links: is shown in | 亮相于
    backLinks: display/displays/displayed | 展出
    ask: which show has {} | what do I need a ticket for to see {} | what was {} brought out for | where is {} on view | 哪个展能看到{} | {}摆在什么展里 | 冲着{}该买哪个展的票 | {}在哪场露面
    askBack: what will I see at {} | {}里都摆了些啥
    check: is {} on display | {}拿出来展了吗
  lender:
    from: exhibit
    to: gallery
    names: lent_by | lender | courtesy_of | 出借方 | 借展单位
    inverseNames: loans_out | 外借藏品
    nouns: lender | 出借方
    links: is on loan from | 借自
    backLinks: lend/lends/lent | 借出
    ask: where was {} borrowed from | who gets {} back afterwards | {} is courtesy of whom | who sent {} over | {}是跟哪家借的 | {}展完还给谁 | {}从哪个馆调来的 | {}是谁家提供的
    askBack: what has {} sent out on loan | {}借出去了哪些东西
    check: is {} borrowed | {}是借来的吗
  opens:
    from: exhibition
    to: date
    names: opens | start_dt | vernissage | 开幕日期 | 开展时间
    nouns: opening date | 开幕日期
    links: open on/opens on/opened on | 开幕于
    ask: when does {} start | what's the earliest I can see {} | first day of {} | when do they cut the ribbon on {} | {}几号开 | {}最早哪天能进 | {}啥时候开始迎客 | {}头一天是哪天
    check: has {} started | {}开了没
  closes:
    from: exhibition
    to: date
    names: closes | end_dt | on_until | 闭幕日期 | 撤展时间
    nouns: closing date | last day | 闭幕日期
    links: run until/runs until/ran until | 持续到
    ask: when's my last chance for {} | when does {} come down | how long have I got to catch {} | {} is on till when | {}展到几号 | {}啥时候撤 | 最晚哪天还能看{} | {}哪天收摊
    check: is it too late for {} | is {} still on | {}还赶得上吗 | {}结束了没
  visitors:
    from: exhibition
    to: number
    names: attendance | footfall | visitor_ct | 参观人次 | 观众量
    nouns: attendance | visitor count | 参观人次
    links: draw/draws/drew | 吸引
    ask: how many came to {} | what was the turnout for {} | how big a crowd did {} pull | how many went through the doors of {} | 多少人看了{} | {}人流有多大 | {}一共接待了多少人 | {}来了几万人
    check: was {} a hit | {}看的人多吗
  insured:
    from: exhibit
    to: number
    names: insured_value | ins_val | valuation | 保额 | 估值
    nouns: insured value | valuation | 保额 | 估值
    links: is insured for | 投保
    ask: what's {} worth | what's the payout if {} gets smashed | how much cover does {} have | what figure did they put on {} | {}值多少钱 | {}碰坏了得赔多少 | {}保了多少 | {}身价几何
    check: is {} worth millions | {}很值钱吗
  dayoff:
    from: gallery
    to: text
    names: closed_on | dark_day | wkly_closure | 闭馆日 | 休馆日
    nouns: weekly closing day | 闭馆日
    ask: which day is {} shut | what day should I avoid for {} | when would I find {} locked | day off at {} | {}周几不开门 | 哪天去{}会扑空 | {}礼拜几休息 | 去{}要避开星期几
    check: is {} open Mondays | {}周一开吗
shortcuts:
  - path: curator/^curator
    nouns: show by the same curator | 同一策展人的展
    ask: what else has the person behind {} put on | 做{}的人还做过啥展
  - path: ^shown/lender
    nouns: lending institution | 借展机构
    ask: who lent things to {} | {}的东西都是从哪些馆借的
