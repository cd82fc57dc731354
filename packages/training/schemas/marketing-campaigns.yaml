types:
  campaign:
    nouns: campaign | promotion | 营销活动 | 推广活动
    examples: Spring Reset | Back to Desk Q3 | winback_v2 | 暑期焕新季 | 老客召回计划
  ad:
    nouns: ad | creative | 广告 | 素材
    examples: Blue Banner 300x250 | Carousel B | Last Chance Mailer | 开屏海报A | 买一送一横幅
  channel:
    nouns: channel | platform | 渠道 | 平台
    examples: Paid Search | Chirply | Metro Billboards | 信息流 | 电梯屏
  audience:
    nouns: audience | segment | 人群 | 受众
    examples: Lapsed Buyers | New Parents | Students 18-24 | 都市白领 | 高频复购用户
relations:
  campaign:
    from: ad
    to: campaign
    names: campaign | part_of | utm_campaign | cmpgn_id | 所属活动 | 推广计划
    inverseNames: ads | creatives | 活动素材
    nouns: campaign | 所属活动
    backNouns: ad | creative | 素材
    links: is part of | 属于
    backLinks: use/uses/used | 使用
    ask: which campaign is {} from | what push was {} made for | what does {} roll up to | campaign behind {} | {}是哪个活动的 | {}是为哪波推广做的 | {}算在哪个计划里 | {}挂在啥活动下面
    askBack: what are we showing people in {} | creatives for {} | {}用了哪些图 | {}下面有啥广告
  placed:
    from: ad
    to: channel
    names: runs_on | channel | placement | utm_source | 投放渠道 | 媒体
    inverseNames: carries | serves | 在投广告
    nouns: channel | placement | 投放渠道 | 投放平台
    links: run on/runs on/ran on | 投放在
    backLinks: carry/carries/carried | 展示
    ask: where would people see {} | which channel is {} on | where did we buy space for {} | placement of {} | {}投在哪 | 在哪能刷到{} | {}走的什么渠道 | {}买的谁家的位置
    askBack: what have we got up on {} | {}上在跑哪些素材
    check: is {} on social | {}投了信息流吗
  targets:
    from: campaign
    to: audience
    names: targets | target_audience | incl_segment | tgt_aud | 目标人群 | 定向
    inverseNames: targeted_by | 触达活动
    nouns: target audience | target segment | 目标人群 | 目标受众
    links: target/targets/targeted | is aimed at | 面向 | 定向
    ask: who is {} meant for | which segments does {} target | who are we trying to reach with {} | what crowd is {} going after | {}是做给谁看的 | {}目标人群是啥 | {}想打哪拨人 | {}圈了哪些用户
    askBack: what are we throwing at {} | {}会收到哪些推广
    check: is {} aimed at students | {}是冲着年轻人去的吗
  excludes:
    from: campaign
    to: audience
    names: excludes | suppression_list | neg_audience | excl_seg | 排除人群 | 屏蔽名单
    nouns: excluded audience | suppressed segment | 排除人群
    links: exclude/excludes/excluded | leave out/leaves out/left out | 排除 | 屏蔽
    ask: who won't see {} | which segments are excluded from {} | who did we keep out of {} | suppression list for {} | {}不给谁推 | {}排除了哪些人群 | 哪些人收不到{} | {}把谁筛掉了
    askBack: what is hidden from {} | 哪些活动绕开了{}
    check: does {} leave anyone out | {}设了屏蔽吗
  budget:
    from: campaign
    to: number
    names: budget | planned_spend | bdgt_usd | lifetime_cap | 预算 | 计划投入
    nouns: budget | spending cap | 预算 | 经费
    ask: how much can we spend on {} | budget for {} | what did finance set aside for {} | how much money is behind {} | {}预算多少 | {}准备砸多少钱 | {}批了几万 | {}最多能烧多少
    check: is {} a big-budget push | {}预算超十万了吗
  launch:
    from: campaign
    to: date
    names: start_date | launched | flight_start | go_live_dt | 上线日期 | 开始时间
    nouns: launch date | start date | 上线日期 | 开始时间
    links: launch on/launches on/launched on | 上线于
    ask: when does {} go live | launch date for {} | what's day one of {} | when did we switch on {} | {}几号上线 | {}啥时候开跑 | {}第一天是哪天 | {}什么时间开始
    check: has {} kicked off | {}开始了没
  clicks:
    from: ad
    to: number
    names: clicks | click_count | link_clicks_7d | clk | 点击量 | 点击次数
    nouns: click count | number of clicks | 点击量 | 点击数
    ask: how many clicks did {} get | how many people tapped {} | how much traffic did {} send | clicks on {} | {}点击量多少 | 多少人点了{} | {}引来多少流量 | {}被点开过几回
    check: is anyone clicking {} | {}有人点吗
  landing:
    from: ad
    to: text
    names: landing_page | url | final_url | dest_link | 落地页 | 跳转链接
    nouns: landing page | URL | 落地页 | 链接
    links: link to/links to/linked to | 跳转到
    ask: where does {} take you | landing page for {} | what opens when someone taps {} | which URL is behind {} | {}点进去是哪 | {}落地页发我 | {}挂的什么链接 | {}把人往哪个网页带
    check: does {} point at the homepage | {}跳的是首页吗
  headline:
    from: ad
    to: text
    names: headline | copy | hl_1 | primary_text | 文案 | 广告语
    nouns: headline | slogan | 文案 | 广告语
    ask: what does {} say | headline of {} | read me the copy on {} | how did we word {} | {}上写的啥 | {}文案是什么 | {}打的哪句口号 | 念一下{}那句话
    check: does {} mention a discount | {}里提到打折了吗
  size:
    from: audience
    to: number
    names: size | est_reach | member_cnt | uu | 人群规模 | 覆盖人数
    nouns: size | reach | 规模 | 人数
    ask: how big is {} | how many people fall into {} | size of {} | what reach would we get from {} | {}有多少人 | {}规模多大 | {}盘子有多大 | {}能覆盖几万用户
    check: is {} too small to bother with | {}量够大吗
shortcuts:
  - path: ^campaign/placed
    nouns: media outlet | 投放媒体
    ask: where is {} being advertised | what's the media mix for {} | {}铺了哪些平台 | {}都在哪打广告
