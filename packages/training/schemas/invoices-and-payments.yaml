types:
  invoice:
    nouns: invoice | bill | 发票 | 账单
    examples: INV-20417 | March Hosting Bill | AR-0093 | 三月服务费账单 | FP2024-0816
  company:
    nouns: company | business | 公司 | 单位
    examples: Tarn & Willow Ltd | Brightmoor Printing | Okelo Foods | 恒禾商贸 | 南汀印务
  payment:
    nouns: payment | remittance | 付款 | 款项
    examples: PAY-7731 | Wire 0412 | RCPT-88 | 二期尾款 | 回款单0562
relations:
  issuer:
    from: invoice
    to: company
    names: issued_by | seller | bill_from | remit_to | iss_co_id | 开票方 | 销方名称
    inverseNames: issued | sales_invoices | 开具发票
    nouns: issuer | seller | 开票方 | 销售方
    backNouns: sales invoice | 销项发票
    links: is issued by | come from/comes from/came from | 开自
    backLinks: issue/issues/issued | raise/raises/raised | 开具 | 开出
    ask: who issued {} | whose letterhead is on {} | who's asking for money in {} | seller on {} | {}是哪家开的 | {}的钱该打给谁 | 查下{}的开票方 | {}上盖的谁家的章
    askBack: what has {} billed out | invoices raised by {} | {}开过哪些票 | {}往外发了哪些账单
  billed:
    from: invoice
    to: company
    names: billed_to | customer | debtor | BillToParty | cust_no | 购方名称 | 发票抬头
    inverseNames: received_invoices | payables | 应付账单
    nouns: customer | debtor | 购买方 | 抬头
    backNouns: purchase invoice | 进项发票
    links: is billed to | is addressed to | 开给
    backLinks: receive/receives/received | 收到
    ask: who was {} billed to | who's on the hook for {} | who do we chase about {} | which customer got {} | {}抬头写的谁 | {}该找哪家要钱 | {}是开给谁的 | {}由谁买单
    askBack: what has {} been charged for | pull up the bills sent to {} | {}收到过哪些票 | 哪些账要{}来结
  settles:
    from: payment
    to: invoice
    names: settles | applied_to | pays | inv_ref | clearing_doc | 核销发票 | 对应账单
    inverseNames: payments | paid_by | 回款记录
    nouns: settled invoice | 核销发票 | 对应账单
    backNouns: payment | 回款
    links: settle/settles/settled | is applied to | 核销 | 结清
    backLinks: is settled by | is paid with
    ask: which invoice does {} settle | what was {} for | match {} to a bill | what do I book {} against | {}核销了哪张票 | {}付的是什么钱 | {}冲的哪笔账 | 帮我看看{}跟哪张单子对得上
    askBack: what money came in for {} | which transfers cleared {} | {}是哪几笔付清的 | {}收到了哪些款
    check: has {} been matched to an invoice | {}核销了没
  payer:
    from: payment
    to: company
    names: payer | paid_by | remitter | ordering_party | 付款方 | 对方户名
    nouns: payer | remitter | 付款方 | 汇款人
    backNouns: outgoing payment | 支出款项
    links: is sent by | 来自
    backLinks: send/sends/sent | remit/remits/remitted | 汇出
    ask: who is the payer on {} | whose account did {} leave | who wired {} | where did {} come from | {}是谁打过来的 | {}付款方是哪家 | {}从谁的账上出的 | 哪个单位汇的{}
    askBack: what has {} sent us so far | {}打过哪几笔钱
  total:
    from: invoice
    to: number
    names: total | amount_due | gross_amt | TotalInclTax | 价税合计 | 金额
    nouns: total | amount | 金额 | 总额
    links: total/totals/totalled | 合计
    ask: what does {} come to | total on {} | what's the damage on {} | how much are we being charged in {} | {}一共多少钱 | {}金额多大 | {}开了多少 | {}连税算下来是几块
    check: is {} over ten grand | is {} a big one | {}过万了吗 | {}金额大不大
  due:
    from: invoice
    to: date
    names: due_date | pay_by | due_dt | net_due | 到期日 | 付款期限
    nouns: due date | payment deadline | 到期日 | 付款期限
    links: is due on | 到期于
    ask: when is {} due | how long can we sit on {} | last day to pay {} | when do late fees kick in for {} | {}哪天到期 | {}最晚啥时候得付 | {}能拖到几号 | {}账期到什么时候
    check: is {} due this week | {}是不是月底到期
  status:
    from: invoice
    to: text
    names: status | inv_state | pay_stat | doc_status_cd | 状态 | 结算状态
    nouns: status | state | 状态 | 结算情况
    links: is marked as | 处于
    ask: status of {} | where do things stand with {} | what's happening with {} | how far along is {} | {}现在什么状态 | {}走到哪一步了 | {}结得咋样了 | 看下{}的结算情况
    check: has {} been paid | was {} voided | {}结了没 | {}作废了吗
  method:
    from: payment
    to: text
    names: method | payment_method | tender_type | pmt_mode | 支付方式 | 结算渠道
    nouns: payment method | channel | 支付方式 | 付款渠道
    links: is made via | 通过
    ask: how was {} made | card or transfer for {} | what method was used for {} | how did {} reach us | {}是怎么付的 | {}走的什么渠道 | {}刷卡还是转账 | {}用的哪种支付方式
    check: was {} in cash | {}是现金吗 | {}走的是公账吗
  email:
    from: company
    to: text
    names: billing_email | email | ap_mail | EMAIL_ADDR1 | 邮箱 | 收票邮箱
    nouns: billing email | email address | 邮箱 | 收票邮箱
    ask: email for {} | where do I send the PDF for {} | which inbox does {} use for bills | what's the email address of {} again | {}邮箱多少 | 电子票给{}发到哪 | 给{}发邮件填哪个地址 | {}用什么邮箱收账单
    check: do we have an email for {} | {}留邮箱了吗
shortcuts:
  - path: ^issuer/billed
    nouns: client | 客户
    ask: who does {} send bills to | who buys from {} | {}都给哪些单位开过票 | 谁在{}那儿买过东西
