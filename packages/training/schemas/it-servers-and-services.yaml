types:
  service:
    nouns: service | application | 服务 | 应用
    examples: auth-gateway | billing-api | Search Indexer | 订单中心 | 消息推送服务
  server:
    nouns: server | host | machine | 服务器 | 主机
    examples: web-prod-03 | db7 | node-eu-114 | 生产机12号 | bj-cache-02
  datacenter:
    nouns: data center | site | 机房 | 数据中心
    examples: Frankfurt DC2 | West Hall | AMS-1 | 亦庄机房 | 贵安数据中心
  engineer:
    nouns: engineer | person | 工程师 | 人
    person: true
    examples: Sam Petrov | Yuki Mori | 罗志强 | 韩雪
relations:
  host:
    from: service
    to: server
    names: runs_on | host | deployed_to | hosted_on | nodeid | 部署主机 | 所在服务器
    inverseNames: hosts | workloads | 承载服务
    nouns: host | server | 宿主机 | 服务器
    backNouns: workload | service | 服务
    links: run on/runs on/ran on | is deployed on | 部署在 | 运行在
    backLinks: host/hosts/hosted | 承载 | 运行
    ask: which box is {} on | where does {} live | where do I log in to restart {} | {}跑在哪台上 | {}放哪个机器了 | 重启{}要登哪台
    askBack: what is running on {} | what goes down if I reboot {} | {}上跑着啥 | {}里都装了哪些应用
  depends:
    from: service
    to: service
    names: depends_on | calls | upstream | requires | deps | 依赖 | 上游服务
    inverseNames: used_by | callers | 被依赖
    nouns: dependency | upstream service | 依赖 | 上游
    backNouns: dependent | caller | 调用方 | 下游
    links: depend on/depends on/depended on | call/calls/called | 依赖 | 调用
    backLinks: is called by | 支撑
    ask: what does {} need to work | what must be up before {} starts | what can't {} do without | {}离了啥就不行 | 起{}之前得先起什么 | {}要靠哪些服务
    askBack: what breaks if {} goes down | who relies on {} | {}挂了会影响啥 | 谁在调{}
  owner:
    from: service
    to: engineer
    names: owner | owned_by | maintainer | tech_lead | svc_owner | 负责人 | 维护人
    inverseNames: owns | 负责服务
    nouns: owner | maintainer | 负责人 | 维护人
    links: is owned by | is maintained by
    backLinks: own/owns/owned | maintain/maintains/maintained | 负责 | 维护
    ask: who looks after {} | who approves changes to {} | whose baby is {} | {}归谁管 | 改{}得问谁 | {}是哪位的地盘
    askBack: what does {} look after | what is {} responsible for | {}管着哪些系统 | {}名下有啥应用
  oncall:
    from: service
    to: engineer
    names: on_call | oncall | pager | escalates_to | duty_eng | 值班人 | 告警接收人
    nouns: on-call engineer | responder | 值班人 | 告警接收人
    links: page/pages/paged | 告警给
    backLinks: is on call for | cover/covers/covered | 值守
    ask: who gets woken up if {} fails | who has the pager for {} | who do I ring at night about {} | {}半夜出事找谁 | {}今天谁盯着 | {}报警会打给哪位
    askBack: what is {} carrying the pager for | which alerts go to {} | {}在给哪些系统值班 | {}今晚盯啥
  site:
    from: server
    to: datacenter
    names: datacenter | located_in | dc | racked_at | colo | 机房 | 所在数据中心
    nouns: data center | location | 机房 | 位置
    backNouns: server | 机器
    links: is racked in | is located in | 位于 | 放在
    backLinks: house/houses/housed | 托管
    ask: where is {} physically | where do I go to unplug {} | which building holds {} | {}实际摆在哪 | {}上架在哪儿 | 修{}得跑哪儿去
    askBack: what hardware is in {} | what have we racked at {} | {}里有哪些机器 | {}都放了哪几台
  memory:
    from: server
    to: number
    names: ram_gb | memory | mem | total_ram | memsize_mb | 内存 | 内存容量
    nouns: memory | RAM | 内存 | 内存容量
    ask: how many gigs does {} have | how much can {} hold in RAM | how much working memory is in {} | {}是几个G的 | {}插了多大的条子 | {}运存多大
    check: does {} have at least 64 gigs | {}内存够大吗 | {}有32G没
  cores:
    from: server
    to: number
    names: cpu_cores | vcpus | ncpu | cores | processors | 核数 | 处理器数量
    nouns: core count | CPU count | 核数 | CPU数量
    ask: how much compute does {} have | how many threads can {} run | how many CPUs are in {} | {}是几核的 | {}算力有多少 | {}带几颗CPU
    check: is {} multi-core | {}是八核的吗 | {}算力够不够
  os:
    from: server
    to: text
    names: os | operating_system | platform | distro | osname | 操作系统 | 系统版本
    nouns: operating system | OS | 操作系统 | 系统
    links: boot/boots/booted | 安装了
    ask: what does {} boot into | is {} Linux or Windows | what flavour is installed on {} | {}装的啥系统 | {}是哪个发行版 | {}开机进的是什么
    check: is {} a Linux box | {}是Windows的吗 | {}装的是不是Ubuntu
  patched:
    from: server
    to: date
    names: last_patched | patched_on | updated_at | patch_dt | lastupdate | 补丁日期 | 最近更新时间
    nouns: patch date | last update | 补丁日期 | 更新时间
    links: is patched on | 更新于
    ask: when did {} last get fixes | how stale is {} | when did we last update {} | {}上回啥时候打的补丁 | {}多久没升级了 | {}最近哪天更的
    check: is {} up to date | {}补丁打了没 | {}这个月更新过吗
  uptime:
    from: service
    to: number
    names: uptime_pct | availability | sla | avail | nines | 可用率 | 可用性
    nouns: uptime | availability | 可用率 | 可用性
    ask: how reliable is {} | how many nines does {} hit | how much of the time is {} up | {}有几个九 | {}有多稳 | {}多大比例的时间是正常的
    check: is {} reliable | is {} flaky | {}稳定吗 | {}是不是老挂
shortcuts:
  - path: host/site
    nouns: hosting site | 部署机房
    ask: which building does {} run out of | {}跑在哪个机房
  - path: host/^host
    nouns: co-located service | 同机服务
    ask: what shares a box with {} | 哪些应用跟{}挤在一台机器上
  - path: depends/depends
    nouns: indirect dependency | 间接依赖
    ask: what do the dependencies of {} need | {}隔一层还靠着啥
