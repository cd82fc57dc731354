types:
  table:
    nouns: table | dataset | 表 | 数据表
    examples: fct_orders | dim_customer_v2 | raw.click_events | 用户行为宽表 | 订单明细表
  job:
    nouns: job | pipeline | 任务 | 作业
    examples: nightly_revenue_rollup | sync-crm-hourly | Backfill 17 | 日活汇总任务 | 库存同步作业
  dashboard:
    nouns: dashboard | report | 看板 | 报表
    examples: Weekly KPIs | Churn Monitor | 经营日报 | 增长大盘
  engineer:
    nouns: engineer | person | 工程师 | 同事
    person: true
    examples: Priya Lindgren | Owen Tsegaye | 唐晓峰 | 贺敏
relations:
  reads:
    from: job
    to: table
    names: reads_from | inputs | src_tbl | inlets | 输入表 | 源表
    inverseNames: read_by | consumers | 消费任务
    nouns: input | source table | 输入表 | 源表
    backNouns: consumer | 消费任务
    links: read/reads/read | consume/consumes/consumed | 读取
    ask: where does {} get its data | what goes into {} | what does {} select from | what does {} pull | {}从哪儿取数 | {}吃的是哪几张表 | {}的数据哪来的 | {}跑的时候要扫什么
    askBack: which jobs break if I drop {} | what selects from {} | 删了{}哪些任务会挂 | 哪些作业在用{}
  writes:
    from: job
    to: table
    names: writes_to | outputs | tgt_tbl | sink | 输出表 | 目标表
    inverseNames: populated_by | produced_by | 产出任务
    nouns: output | target table | 输出表 | 目标表
    backNouns: producer | 产出任务
    links: write to/writes to/wrote to | populate/populates/populated | 写入 | 产出
    ask: where do the results of {} land | what does {} fill | what gets overwritten by {} | where does {} dump its rows | {}跑完落到哪张表 | {}往哪儿灌数 | {}的结果存哪了 | {}会刷新什么表
    askBack: what keeps {} filled | how do rows get into {} | {}是哪个任务跑出来的 | 什么在往{}里灌数
  waits:
    from: job
    to: job
    names: depends_on | upstream_task | runs_after | 上游任务 | 前置依赖
    inverseNames: downstream | triggers | 下游任务
    nouns: upstream job | prerequisite | 上游任务 | 前置任务
    backNouns: downstream job | 下游任务
    links: wait for/waits for/waited for | 依赖
    ask: what has to finish before {} | what could hold up {} | what comes just ahead of {} in the DAG | what gates {} | {}得等谁跑完 | {}前面卡着哪个任务 | 要先跑啥才能跑{} | {}挂在哪个节点后面
    askBack: what kicks off after {} | {}延迟了会拖累哪些任务
    check: can {} start on its own | {}能单独跑吗
  oncall:
    from: job
    to: engineer
    names: owner | oncall | maintainer | owner_ldap | 负责人 | 值班人
    inverseNames: maintains | 负责任务
    nouns: owner | maintainer | 负责人 | 维护人
    links: is maintained by
    backLinks: look after/looks after/looked after | 维护
    ask: who gets paged when {} fails | who do I ping about {} | who babysits {} | whose problem is {} | {}挂了找谁 | {}报警打给谁 | {}是谁在盯 | {}出错算谁的锅
    askBack: what is {} on the hook for | {}名下挂着哪些活
  backs:
    from: dashboard
    to: table
    names: data_source | queries | ds_ref | 数据源 | 底表
    inverseNames: exposures | feeds | 下游看板
    nouns: data source | underlying table | 数据源 | 底表
    links: is built on | query/queries/queried | 取数于
    backLinks: power/powers/powered | 支撑
    ask: where do the numbers on {} come from | what sits under {} | what do the charts in {} hit | what is {} wired to | {}上的数是哪来的 | {}背后是哪张表 | {}连的什么数据 | 核对{}该查哪张表
    askBack: which charts show data from {} | {}的数在哪些页面上展示
  joins:
    from: table
    to: table
    mutual: true
    names: joins_with | joinable | shares_key | 可关联表 | 关联
    nouns: joinable table | 关联表
    links: join with/joins with/joined with | 关联
    ask: what can I match {} up with | what shares a key with {} | what can be merged with {} | what lines up with {} by id | {}能跟哪张表拼 | {}可以join谁 | 哪些表和{}对得上键 | {}能和什么连起来查
  rows:
    from: table
    to: number
    names: row_count | n_live_tup | nrows | 行数 | 记录数
    nouns: row count | size | 行数 | 数据量
    ask: how big is {} | how many records sit in {} | count star on {} | how many entries does {} hold | {}有多少条 | {}量级多大 | {}里存了几行 | count一下{}
    check: is {} empty | is {} huge | {}是空的吗 | {}上亿了没
  fresh:
    from: table
    to: date
    names: last_refreshed | _loaded_at | mtime | 最近更新时间 | 刷新时间
    nouns: last refresh time | 更新时间
    links: is refreshed on | 更新于
    ask: how fresh is {} | when did {} last get new data | as of when is {} current | when was {} last touched | {}上回啥时候刷的 | {}的数到哪天了 | {}最后一次进数是几点 | {}是什么时候的数据
    check: is {} stale | is {} up to date | {}今天的数到了吗 | {}是不是断更了
  schedule:
    from: job
    to: text
    names: schedule | cron_expr | cadence | 调度周期 | 运行频率
    nouns: schedule | cadence | 调度周期
    ask: how often does {} fire | what is the cron for {} | on what rhythm does {} go | hourly or daily for {} | {}多久跑一次 | {}定时是怎么配的 | {}按天还是按小时 | {}隔多长时间触发
    check: does {} run every night | {}是天天跑吗
  runtime:
    from: job
    to: number
    names: avg_runtime | dur_s | elapsed | 平均耗时 | 运行时长
    nouns: run time | duration | 耗时 | 运行时长
    links: take/takes/took | 耗时
    ask: how long does {} take | how slow is {} | how long will I wait if I rerun {} | minutes start to finish for {} | {}跑一趟要多久 | 重跑{}得等多长时间 | {}几分钟能完 | {}有多慢
    check: is {} slow | does {} finish within an hour | {}跑得快吗 | {}半小时能完吗
  views:
    from: dashboard
    to: number
    names: view_count | pv_30d | hits | 访问量 | 浏览次数
    nouns: view count | traffic | 访问量
    ask: how often is {} opened | how popular is {} | how many eyeballs does {} get | how much use does {} see | {}被点开过几次 | {}有多少人看 | {}热度怎么样 | {}的pv多少
    check: does anyone look at {} | {}还有人看吗
shortcuts:
  - path: ^writes/reads
    nouns: upstream table | 上游表
    ask: what is {} derived from | one step back in the lineage of {} | {}是从哪些表加工来的 | {}的血缘往上一层是啥
  - path: ^reads/writes
    nouns: downstream table | 下游表
    ask: which tables are built out of {} | 改了{}会影响哪些表
