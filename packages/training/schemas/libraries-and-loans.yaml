types:
  loan:
    nouns: loan | checkout | 借阅记录 | 借阅单
    examples: LN-30418 | Checkout 7752 | 借阅单0921 | J2024-118
  copy:
    nouns: copy | volume | 馆藏书 | 图书
    examples: A Field Guide to Fog | The Tin Orchard | Practical Knots | 河湾旧事 | 算术漫谈
  patron:
    nouns: patron | borrower | 读者 | 借书人
    person: true
    examples: Nell Ashby | Tomas Reyl | 苏晓棠 | 葛文清
  branch:
    nouns: branch | library | 分馆 | 图书馆
    examples: Millbrook Library | Eastgate Reading Room | 青石桥分馆 | 望湖书房
relations:
  borrower:
    from: loan
    to: patron
    names: borrower | checked_out_by | card_no | patron_id | 借阅人 | 读者证号
    inverseNames: loans | checkouts | 借阅历史
    nouns: borrower | 借阅人
    backNouns: loan | checkout | 借阅记录
    links: is charged to | is issued to | 记给
    ask: whose card is {} on | who should I chase about {} | who signed for {} | who took out {} | {}刷的谁的卡 | {}该催谁 | {}记在哪位名下 | {}是谁办的
    askBack: what is on the card of {} | pull up the borrowing history for {} | {}卡上有哪些记录 | 查查{}借过哪几笔
  item:
    from: loan
    to: copy
    names: item | barcode | copy_id | lent_item | 所借图书 | 条码号
    inverseNames: circulation | circ_history | 流通记录
    nouns: borrowed book | item | 所借图书
    backNouns: circulation record | 流通记录
    links: is for | 借出
    ask: what went out on {} | which book is {} for | what has to come back to close {} | what was scanned for {} | {}借的是哪本 | {}拿走了啥书 | {}要还的是什么 | {}上登记的哪一册
    askBack: list the times {} went out | circulation of {} | {}被借出去过哪几回 | {}的外借流水
  home:
    from: copy
    to: branch
    names: owning_branch | homebranch | owned_by | perm_loc | 所属馆 | 产权馆
    inverseNames: owns | holdings | 馆藏
    nouns: owning branch | home library | 所属馆
    backNouns: holding | 藏书
    links: belong to/belongs to/belonged to | 属于
    backLinks: own/owns/owned | 收藏
    ask: whose stamp is inside {} | which library does {} belong to | where does {} normally live | which branch bought {} | {}是哪个馆的书 | {}盖的哪家的章 | {}最后得送回哪个馆 | {}本来是哪儿的
    askBack: what is in the collection of {} | what does {} own | {}都藏了些啥 | {}自己有哪些书
  current:
    from: copy
    to: branch
    names: current_location | holdingbranch | now_at | temp_loc | 当前所在馆 | 现存地
    nouns: current location | 当前所在馆 | 现存地
    links: is currently at | sit at/sits at/sat at | 现存于
    ask: where is {} right now | where do I go today to grab {} | where has {} ended up | where was {} last scanned | {}这会儿在哪 | 今天去哪儿能拿到{} | {}漂到哪个馆了 | {}眼下搁哪儿呢
    askBack: what is physically at {} today | what is sitting on the shelves of {} | {}架上现在有啥 | 眼下哪些书放在{}
  hold:
    from: copy
    to: patron
    names: reserved_by | hold_for | requested_by | resv | 预约人 | 预约读者
    inverseNames: holds | reservations | 预约图书
    nouns: requester | 预约人
    backNouns: reserved book | 预约图书
    links: is reserved by | is on hold for | 预留给
    backLinks: reserve/reserves/reserved | 预约
    ask: who is waiting for {} | who has dibs on {} | who is in the queue for {} | who gets {} next | 谁在等{} | {}给谁留着呢 | {}后面排着哪些人 | {}下一个轮到谁
    askBack: what is {} queuing for | what did {} ask us to set aside | {}在排哪本书 | 给{}留的是啥
    check: is anyone waiting on {} | {}有人排队吗
  due:
    from: loan
    to: date
    names: due | date_due | return_by | duedt | 应还日期 | 到期日
    nouns: due date | return deadline | 应还日期 | 还书期限
    links: is due on | 到期于
    ask: when does {} have to be back | how long have I got on {} | deadline for {} | after what day does {} count as late | {}最晚哪天还 | {}能看到几号 | {}啥时候到期 | {}过了哪天就算超了
    check: is {} overdue | is {} due this week | {}超期了吗 | {}这周就得还吗
  fine:
    from: loan
    to: number
    names: fine | late_fee | amt_owed | overdue_chg | 罚金 | 滞纳金
    nouns: fine | late fee | 罚金 | 滞纳金
    ask: what do I owe on {} | how much has {} racked up | what is the damage for bringing {} back late | penalty on {} | {}要罚多少 | {}欠了几块钱 | {}还晚了得补多少 | {}得交多少才能销
    check: is anything owed on {} | {}要罚钱吗
  renewals:
    from: loan
    to: number
    names: renewals | times_renewed | n_ext | renew_ct | 续借次数 | 续期数
    nouns: renewal count | number of renewals | 续借次数
    ask: how many times has {} been extended | how often was {} pushed back | how many extensions has {} used up | renewals on {} | {}续过几回 | {}往后延了几次 | {}已经续了多少次了 | {}用掉几次延期机会
    check: has {} ever been extended | {}续过没有
  callno:
    from: copy
    to: text
    names: call_number | shelfmark | ddc | classmark | 索书号 | 排架号
    nouns: call number | shelfmark | 索书号 | 排架号
    links: is shelved under | 编号为
    ask: what is on the spine label of {} | what code do I look for to find {} | how is {} classified | shelfmark for {} | {}书脊上贴的啥号 | 按什么号去架上找{} | {}排在哪个号 | 找{}要抄哪串编码
  hours:
    from: branch
    to: text
    names: opening_hours | hrs | open | timetable | 开放时间 | 开馆时段
    nouns: opening schedule | timetable | 开放时间
    ask: when can I drop in at {} | how late does {} stay open | what time does {} unlock its doors | hours for {} | {}几点开门 | {}晚上开到几点 | 啥时候去{}不会扑空 | {}几点到几点有人
    check: is {} open on Sundays | can I go to {} in the evening | {}周一闭馆吗 | 晚上还能去{}吗
shortcuts:
  - path: ^borrower/item
    nouns: borrowed book | 借的书
    ask: what has {} been reading | which books did {} take home | {}借了哪些书 | {}最近抱走了啥书
  - path: ^item/borrower
    nouns: reader | 借阅者
    ask: who has had {} out | who walked off with {} | {}被谁借走了 | 都有谁借过{}
