types:
  subscriber:
    nouns: subscriber | member | 用户 | 会员
    person: true
    examples: Hana Whitlock | Diego Senn | jmarlow88 | 唐小满 | 贺嘉树
  subscription:
    nouns: subscription | membership | 订阅 | 订阅单
    examples: sub_8K2f | SUB-10944 | Whitlock Household | 订阅单3307 | DY-2405
  plan:
    nouns: plan | tier | 套餐 | 方案
    examples: Starter | Team Annual | Pro Plus | 畅享版 | 家庭年卡
  feature:
    nouns: feature | perk | 功能 | 权益
    examples: Offline Mode | Priority Support | Audit Log | 免广告 | 云端备份
relations:
  holds:
    from: subscriber
    to: subscription
    names: has_subscription | subscriptions | subs | sub_id | 订阅记录 | 持有订阅
    inverseNames: subscriber | account_holder | 订阅人
    nouns: subscription | 订阅
    backNouns: subscriber | account holder | 订阅人
    links: hold/holds/held | take out/takes out/took out | 开通
    ask: what subscriptions does {} have | what has {} signed up for | what are we billing {} for | subs under {} | {}有哪些订阅 | {}开了啥 | {}名下在扣费的是哪几单 | 查查{}的订阅记录
    askBack: whose is {} | who pays for {} | {}是谁开的 | {}扣的谁的钱
    check: has {} ever subscribed | {}开过会员吗
  plan:
    from: subscription
    to: plan
    names: plan | on_plan | price_id | rate_plan_cd | 当前套餐 | 套餐
    inverseNames: subscriptions | 在订记录
    nouns: plan | current tier | 套餐 | 档位
    backNouns: subscription | 订阅
    links: is on | 选用
    ask: which plan is {} on | what level is {} at now | current package for {} | basic or premium for {} | {}是什么套餐 | {}现在是哪一档 | {}买的哪个版本 | {}眼下按啥标准走
    askBack: which memberships are on {} | 哪些订阅用的{}
    check: is {} on the free tier | {}是高级版吗
  previous:
    from: subscription
    to: plan
    names: previous_plan | switched_from | old_plan | prev_sku | 原套餐 | 变更前套餐
    nouns: previous plan | old tier | 原套餐 | 旧档位
    links: is switched from | 转自
    ask: what was {} on before | previous plan for {} | what did {} move away from | which tier did {} drop | {}之前是哪档 | {}原套餐是啥 | {}是从什么换过来的 | 改之前{}用的哪个版本
    askBack: which subscriptions left {} | 哪些订阅从{}转走了
    check: has {} ever changed tier | {}换过套餐吗
  includes:
    from: plan
    to: feature
    names: includes | features | entitlements | feat_flag | 包含权益 | 功能
    inverseNames: available_in | 适用套餐
    nouns: feature | benefit | 权益 | 功能
    links: include/includes/included | unlock/unlocks/unlocked | 包含 | 解锁
    backLinks: come with/comes with/came with
    ask: what do I get with {} | features in {} | what does {} unlock | what's included in {} | {}有啥权益 | 开了{}能干嘛 | {}都带些什么 | {}包含哪些功能
    askBack: what do I have to buy to get {} | 想用{}得开哪个
    check: does {} come with phone support | {}能去广告吗
  referrer:
    from: subscriber
    to: subscriber
    names: referred_by | referrer | invited_by | ref_uid | 邀请人 | 推荐人
    inverseNames: referred | invitees | 邀请了
    nouns: referrer | 邀请人 | 推荐人
    backNouns: invitee | 受邀人
    links: is referred by
    backLinks: refer/refers/referred | 邀请
    ask: who referred {} | whose code did {} use | who brought {} in | who told {} about us | {}是谁拉来的 | {}填的谁的码 | {}的推荐人是哪位 | 谁邀请了{}
    askBack: who joined thanks to {} | {}拉了哪些新人
    check: did {} come through a friend | {}是别人介绍来的吗
  fee:
    from: plan
    to: number
    names: monthly_price | fee | unit_amount | MRC | 月费 | 资费
    nouns: monthly fee | price | 月费 | 价格
    links: cost/costs/cost | 收费
    ask: how much is {} a month | price of {} | what comes off my card for {} | what's the monthly fee on {} | {}一个月多少钱 | {}月费几块 | {}怎么收费 | 用{}每月扣多少
    check: is {} free | is {} under ten a month | {}要钱吗 | {}贵不贵
  trial:
    from: plan
    to: number
    names: trial_days | trial_period | free_days | trl_len | 试用天数 | 试用期
    nouns: trial length | trial period | 试用期 | 试用天数
    ask: how long is the trial on {} | how many days of {} before I pay | how long can I test drive {} | trial days for {} | {}能试用几天 | {}可以白用多久 | {}头几天不收钱 | {}试用期多长
    check: can I try {} first | {}能先体验一下吗
  renews:
    from: subscription
    to: date
    names: renews_on | current_period_end | next_bill_dt | 续费日期 | 下次扣款日
    nouns: renewal date | next billing date | 续费日期 | 下次扣款日
    links: renew on/renews on/renewed on | 续费于
    ask: when does {} renew | when's the next charge for {} | by when must I cancel {} to avoid paying again | renewal date of {} | {}啥时候续费 | {}下回几号扣钱 | {}这期用到哪天 | {}续费日期查一下
    check: does {} renew this month | {}是不是快扣费了
  state:
    from: subscription
    to: text
    names: status | sub_state | lifecycle | stat_cd | 订阅状态 | 状态
    nouns: status | state | 状态 | 订阅状态
    ask: status of {} | is {} live or paused or what | where does {} stand | what state is {} in | {}啥状态 | {}是在用还是停了 | {}现在什么情况 | 看看{}订阅状态
    check: is {} still active | was {} cancelled | {}退订了吗 | {}还有效不
  email:
    from: subscriber
    to: text
    names: email | login_email | e_mail | cust_eml | 注册邮箱 | 邮箱
    nouns: email | email address | 邮箱 | 电子邮件
    ask: email of {} | where do receipts for {} go | how can I write to {} | which email did {} register with | {}邮箱是啥 | {}的收据发到哪 | 给{}写信发哪儿 | {}绑的哪个邮箱
    check: does {} use a work email | {}绑邮箱了没
shortcuts:
  - path: holds/plan
    nouns: membership tier | 会员档位
    ask: what tier is {} paying for | what kind of member is {} | {}是哪档会员 | {}在用什么套餐
