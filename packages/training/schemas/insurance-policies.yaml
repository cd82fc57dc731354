types:
  policy:
    nouns: policy | insurance plan | 保单 | 保险
    examples: POL-48213 | HomeShield Plus 0917 | Evergreen Term 20 | 安康无忧2023 | 保单P7706
  customer:
    nouns: customer | client | 客户 | 人
    person: true
    examples: Dora Hensley | Imran Voss | 韩秋萍 | 陆振邦
  insurer:
    nouns: insurer | insurance company | 保险公司 | 承保方
    examples: Harbourstone Mutual | Kestrel Assurance | 恒岳人寿 | 瑞禾财险
  claim:
    nouns: claim | claim file | 理赔案 | 赔案
    examples: CLM-2291 | Burst Pipe Claim 14 | 赔案0583 | 追尾理赔A17
relations:
  holder:
    from: policy
    to: customer
    names: policyholder | holder | taken_out_by | ph_id | proposer | 投保人 | 保单持有人
    inverseNames: holds | policies | 名下保单
    nouns: policyholder | holder | 投保人 | 持有人
    backNouns: policy | 保单
    links: is held by | is taken out by
    backLinks: take out/takes out/took out | hold/holds/held | 投保 | 购买
    ask: who took out {} | whose name is {} in | who signed up for {} and pays the bills | who bought {} | {}是谁买的 | {}在谁名下 | 当初谁掏钱办的{} | {}是哪位投的保
    askBack: what cover has {} bought | what did {} sign up for | {}买过哪些保险 | {}手里有几份什么单子
  insured:
    from: policy
    to: customer
    names: insured | life_assured | covers | named_insured | 被保险人 | 被保人
    inverseNames: covered_by | insured_under | 受保于
    nouns: insured person | life assured | 被保险人 | 被保人
    links: cover/covers/covered | protect/protects/protected | 保障
    backLinks: is insured under | 受保于
    ask: who is protected by {} | whose life is {} on | who was {} bought for | whose illness would trigger {} | {}保的是谁 | {}是给谁买的 | 谁出事了{}才管 | {}给哪位上的
    askBack: what protects {} | what can {} fall back on after an accident | {}身上有哪些保障 | 家里给{}上了什么险
  beneficiary:
    from: policy
    to: customer
    names: beneficiary | nominee | payable_to | benef | 受益人 | 身故受益人
    nouns: beneficiary | nominee | 受益人
    links: pay out to/pays out to/paid out to | 赔付给
    backLinks: benefit from/benefits from/benefited from | 受益于
    ask: who gets the money from {} | if the worst happens who collects on {} | who does {} pay out to | who stands to gain from {} | {}的钱最后给谁 | 人没了{}赔给谁 | 谁能领{}的赔偿金 | {}写的是谁来拿钱
    askBack: what would {} collect on | where is {} named to receive the money | 哪些单子的钱归{}领 | {}能从哪份保险拿到钱
    check: does {} name anyone to receive the money | {}指定领钱的人了吗
  carrier:
    from: policy
    to: insurer
    names: carrier | underwritten_by | insurer | uw_co | 承保公司 | 保险人
    inverseNames: underwrites | book_of_business | 承保
    nouns: insurer | underwriter | 承保公司 | 承保方
    links: is underwritten by | is issued by
    backLinks: underwrite/underwrites/underwrote | 承保 | 签发
    ask: which company is {} with | who carries the risk on {} | what firm issued {} | which outfit stands behind {} | {}是哪家的 | {}在哪个公司上的 | {}出了险该找哪家 | {}是哪儿出的单
    askBack: what is on the books at {} | what business has {} written | {}出过哪些单 | {}都保了些啥
  against:
    from: claim
    to: policy
    names: filed_under | policy_no | pol_ref | against | 关联保单 | 保单号
    inverseNames: claims | loss_history | 出险记录
    nouns: policy | 对应保单
    backNouns: claim | 理赔案 | 出险记录
    links: is filed under | is made against | 关联
    ask: which cover was {} made on | what is {} being charged against | what contract does {} rely on | which plan pays for {} | {}走的哪份保险 | {}是拿哪张单子报的 | {}算在哪个合同上 | {}用什么险报销
    askBack: what has been claimed on {} | show losses under {} | {}出过哪些险 | 用{}报过什么
  premium:
    from: policy
    to: number
    names: premium | rate | annual_prem | gwp | 保费 | 年缴金额
    nouns: premium | yearly cost | 保费 | 年缴额
    links: cost/costs/cost | 年缴
    ask: what does {} cost a year | how much do I pay to keep {} going | how big is the bill for {} | price of {} | {}一年交多少 | {}每期扣多少钱 | 续{}得花多少 | {}啥价
    check: is {} pricey | is {} under 500 a year | {}交得多吗 | {}一年三千够不够
  limit:
    from: policy
    to: number
    names: sum_insured | face_amt | coverage_limit | si | 保额 | 赔付上限
    nouns: sum insured | coverage limit | 保额 | 赔付上限
    ask: what is the most {} will pay | how much cover does {} give | where does {} max out | in a total loss what would {} be good for | {}最多赔多少 | {}能保多少万 | {}封顶多少钱 | 真出了大事{}顶多能给几个钱
    check: would {} stretch to a million | {}能赔到一百万吗
  excess:
    from: policy
    to: number
    names: deductible | excess | ded_amt | xs | 免赔额 | 起付线
    nouns: deductible | excess | 免赔额 | 起付线
    ask: how much comes out of my pocket before {} kicks in | what do I have to absorb myself on {} | below what amount does {} pay nothing | excess on {} | {}超过多少才给报 | {}自己得先掏多少 | 多少钱以内{}不管 | {}的报销门槛多高
    check: does {} pay from the first dollar | {}是零免赔吗
  expiry:
    from: policy
    to: date
    names: expires_on | exp_dt | cover_end | valid_thru | 到期日 | 保险止期
    nouns: expiry date | end date | 到期日 | 终止日期
    links: expire on/expires on/expired on | 到期于
    ask: when does {} run out | until when is {} good | when is {} up for renewal | last day of {} | {}保到啥时候 | {}哪天就不管用了 | {}几月该续了 | {}什么时候到期
    check: is {} still in force | has {} lapsed | {}还有效吗 | {}过期了没
  status:
    from: claim
    to: text
    names: status | stage | clm_stat | disposition | 理赔状态 | 进度
    nouns: status | stage | 状态 | 进度
    ask: where do things stand with {} | any news on {} | how far along is {} | what became of {} | {}办到哪一步了 | {}有啥消息 | {}后来怎么样了 | 帮我看下{}卡在哪儿
    check: was {} turned down | is {} still open | {}被拒了吗 | {}批下来没有
shortcuts:
  - path: against/carrier
    nouns: paying insurer | 赔付公司
    ask: which company has to settle {} | what firm foots the bill for {} | {}该哪家公司赔 | {}得找哪家要钱
  - path: ^holder/premium
    ask: what does {} spend on insurance | {}买保险要交多少钱
