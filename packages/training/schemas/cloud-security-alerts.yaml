types:
  alert:
    nouns: alert | finding | 告警 | 安全事件
    examples: ALRT-90412 | Public Bucket Finding 77 | 异地登录告警31 | 告警S-2208
  resource:
    nouns: resource | asset | 资源 | 资产
    examples: prod-db-02 | billing-exports | edge-gateway-eu | 订单库主节点 | 日志存储桶
  rule:
    nouns: rule | detection | 规则 | 检测策略
    examples: Impossible Travel | Root Login Without MFA | R-1140 | 异常外联检测 | 弱口令基线
  analyst:
    nouns: analyst | engineer | 分析师 | 安全工程师
    person: true
    examples: Noor Kessler | Dev Amundsen | 秦若川 | 夏以宁
relations:
  affected:
    from: alert
    to: resource
    names: affects | target | resource_arn | dst | 受影响资产 | 告警对象
    inverseNames: findings | alerts | 相关告警
    nouns: affected resource | target | 受影响资产 | 目标
    backNouns: finding | alert | 告警
    links: affect/affects/affected | 影响 | 波及
    ask: what got hit in {} | which box is {} complaining about | what is at risk in {} | what is on the receiving end of {} | {}是哪台出事了 | {}中招的是啥 | {}报的哪个机器 | {}冲着什么去的
    askBack: what has been flagged on {} | show me the trouble on {} | {}上报了些啥 | {}被扫出哪些问题
  source:
    from: alert
    to: resource
    names: source | src | originated_from | initiator | 来源资产 | 发起端
    nouns: source | origin | 来源 | 源头
    links: originate from/originates from/originated from | 源自
    ask: where did the traffic in {} come from | which host started {} | what was on the sending side of {} | trace {} back to a machine | {}是从哪台发起的 | {}的流量打哪儿来 | {}溯源到什么机器 | {}里先动手的是哪台
    askBack: which findings trace back to {} | what has {} been the origin of | 哪些事是从{}发起的 | {}惹出了哪些告警
  rule:
    from: alert
    to: rule
    names: triggered_by | rule_id | sig | detector | 命中规则 | 触发策略
    inverseNames: hits | fired | 命中记录
    nouns: triggering rule | 命中规则
    backNouns: hit | 命中记录
    links: is triggered by | 命中
    backLinks: raise/raises/raised | trigger/triggers/triggered | 触发
    ask: why did {} fire | what tripped to give us {} | which check caught {} | what logic is behind {} | {}为啥会报 | {}踩了哪条 | {}是哪个策略抓出来的 | {}按什么判的
    askBack: what has {} caught | hits for {} | {}抓到了啥 | {}报出过哪些
  assignee:
    from: alert
    to: analyst
    names: assignee | triaged_by | handler | asgn | 处理人 | 处置人
    inverseNames: queue | handling | 待办告警
    nouns: assignee | handler | 处理人
    links: is assigned to | 指派给
    backLinks: handle/handles/handled | 处置 | 跟进
    ask: who is on {} | who picked up {} | whose plate is {} on | who do I ping about {} | {}谁在看 | {}派给谁了 | {}是哪位接的 | 问{}的进展该找谁
    askBack: what is in the queue for {} | what is {} looking into | {}手头压着啥 | {}在查哪几条
    check: has anyone picked up {} | {}有人管吗
  author:
    from: rule
    to: analyst
    names: author | written_by | maint | created_by | 编写人 | 维护人
    nouns: author | maintainer | 编写人 | 维护人
    links: is written by
    backLinks: write/writes/wrote | 编写
    ask: who came up with {} | who can tune {} | who do I blame for {} being so noisy | whose handiwork is {} | {}谁写的 | {}老误报该找谁改 | {}是哪位配的 | {}出自谁手
    askBack: what detections has {} built | what logic does {} maintain | {}写过哪些策略 | {}配了啥检测
  peer:
    from: resource
    to: resource
    mutual: true
    names: peered_with | net_adjacent | talks_to | 互通资源 | 对等连接
    nouns: network peer | 互通资源
    links: is peered with | 连通
    ask: what can talk to {} | what is one network hop from {} | what has an open path to and from {} | peers of {} | {}跟哪些机器是通的 | 什么能和{}互访 | {}网络上挨着啥 | {}和哪几台打通了
    check: is {} isolated | {}是隔离的吗
  severity:
    from: alert
    to: number
    names: severity | sev | risk_score | cvss | 严重程度 | 风险分
    nouns: severity | risk score | 严重程度 | 风险分
    links: is scored at | 评分为
    ask: how bad is {} | how worried should I be about {} | what sev is {} | how scary is {} out of ten | {}有多严重 | {}几级 | {}危险到什么程度 | {}打了多少分
    check: is {} critical | is {} worth waking someone for | {}要紧吗 | {}是高危不
  seen:
    from: alert
    to: date
    names: first_seen | ts | detected_at | evt_time | 首次发现时间 | 告警时间
    nouns: detection time | 发现时间 | 告警时间
    links: is detected on | 发现于
    ask: when did {} go off | since when has {} been firing | when did we first spot {} | timestamp on {} | {}几点报的 | {}啥时候冒出来的 | {}最早哪天看到的 | {}从什么时候开始响
    check: did {} fire overnight | {}是今天的吗
  verdict:
    from: alert
    to: text
    names: verdict | disposition | resolution | triage_result | 研判结论 | 处置结果
    nouns: verdict | outcome | 研判结论
    ask: what did {} turn out to be | how was {} closed out | what was the call on {} | real or noise, {} | {}最后查出来是啥 | {}怎么定性的 | {}是真事还是误报 | {}结论呢
    check: was {} a false alarm | {}是虚惊一场吗
  fix:
    from: rule
    to: text
    names: remediation | runbook | fix_hint | next_steps | 修复建议 | 处置手册
    nouns: remediation | runbook | 修复建议
    ask: what do I do when {} fires | how do I get back in line with {} | what is the playbook for {} | steps to clear {} | {}响了该咋办 | 没过{}怎么整改 | 碰上{}按什么步骤来 | {}建议怎么修
    check: is there a playbook for {} | {}有处置办法吗
  region:
    from: resource
    to: text
    names: region | az | loc | deployed_in | 地域 | 可用区
    nouns: region | zone | 地域 | 可用区
    links: is hosted in | 部署在
    ask: where does {} run | which data centre has {} | where on the map does {} live | az for {} | {}部署在哪 | {}在哪个机房 | {}开在哪个区 | {}跑在什么地方
    check: is {} hosted in Europe | {}在境内吗
shortcuts:
  - path: affected/peer
    nouns: blast radius | 波及范围
    ask: what could {} spread to next | {}还可能扩散到哪些机器
  - path: rule/fix
    ask: how do I fix {} | {}该怎么处理
