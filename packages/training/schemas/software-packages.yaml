types:
  package:
    nouns: package | library | 软件包 | 库
    examples: fastgrid | left-merge | PyLattice | 轻舟UI | zod-forms
  repository:
    nouns: repository | repo | 仓库 | 代码库
    examples: acme/fastgrid | northstar/core | tools-monorepo | 青云/主仓 | lin/utils
  developer:
    nouns: developer | person | 开发者 | 程序员
    person: true
    examples: Nils Ekberg | octoria | Fatima Zahra | 阮小舟 | 彭越
  license:
    nouns: license | licence | 许可证 | 协议
    examples: MIT | Apache-2.0 | GPL v3 | 木兰宽松许可证 | BSD
relations:
  depends:
    from: package
    to: package
    names: depends_on | requires | dependencies | imports | install_requires | 依赖 | 依赖项
    inverseNames: required_by | dependents | 被依赖
    nouns: dependency | requirement | 依赖 | 依赖项
    backNouns: dependent | 下游包
    links: depend on/depends on/depended on | require/requires/required | 依赖 | 引用
    backLinks: is required by
    ask: what does {} pull in | what gets installed along with {} | what is {} built on | 装{}会带上啥 | {}底层用了哪些库 | 用{}得先装什么
    askBack: what would break without {} | who builds on {} | 哪些包在用{} | {}删了谁会挂
  author:
    from: package
    to: developer
    names: author | created_by | written_by | orig_author | creator | 作者 | 创建者
    inverseNames: wrote | authored | 作品
    nouns: author | creator | 作者 | 创建者
    links: is written by | is created by | 出自
    backLinks: write/writes/wrote | create/creates/created | 编写 | 开发
    ask: who came up with {} | who first hacked {} together | whose work is {} originally | {}最早是谁写的 | {}是哪位大佬搞出来的 | {}出自谁手
    askBack: what has {} come up with | show me things started by {} | {}造过哪些轮子 | {}都写过啥
  maintainer:
    from: package
    to: developer
    names: maintainer | maintained_by | owners | has_maintainer | maint | 维护者 | 现任维护人
    inverseNames: maintains | 维护
    nouns: maintainer | current owner | 维护者 | 维护人
    links: is maintained by
    backLinks: maintain/maintains/maintained | 维护
    ask: who looks after {} now | who keeps {} alive | who can cut a release of {} | {}现在谁在管 | {}出bug找谁修 | {}是谁接手的
    askBack: what does {} look after | what is {} keeping alive | {}现在管着哪些包 | {}接手了啥
  repo:
    from: package
    to: repository
    names: repository | source_repo | repo_url | hosted_in | scm | 源码仓库 | 代码库
    nouns: repository | source repo | 仓库 | 源码库
    links: is developed in | live in/lives in/lived in | 托管在
    backLinks: host/hosts/hosted | 包含
    ask: where is the code for {} | what do I clone to hack on {} | where do I send a patch for {} | {}的代码放哪了 | 上哪看{}的源码 | 给{}提PR去哪儿
    askBack: what gets published from {} | what is built out of {} | {}里发了哪些包 | {}能构建出啥
  fork:
    from: repository
    to: repository
    names: fork_of | forked_from | upstream | parent_repo | origin | 上游仓库 | 派生自
    inverseNames: forks | 派生仓库
    nouns: upstream | parent repo | 上游 | 源仓库
    backNouns: fork | 分叉
    links: is forked from | 派生自
    ask: what did {} branch off | what is {} a copy of | where did {} split from | {}是从哪儿fork的 | {}是基于哪个改的 | {}从哪分出来的
    askBack: what has branched off {} | which copies of {} are out there | 哪些仓库是从{}分出去的 | {}被fork成了啥
  license:
    from: package
    to: license
    names: license | licensed_under | spdx_id | lic | terms | 许可证 | 开源协议
    nouns: license | licence terms | 许可证 | 协议
    links: is licensed under | is released under | 采用 | 遵循
    backLinks: cover/covers/covered | 适用于
    ask: on what terms can I use {} | what legal strings come with {} | is {} MIT or GPL | {}按什么条款开源 | 用{}得守啥规矩 | {}是怎么授权的
    askBack: what ships under {} | find me things on {} terms | 哪些包走{} | 按{}开源的有啥
    check: can I use {} commercially | is {} copyleft | {}能商用吗 | {}是开源的不
  keyword:
    from: package
    to: text
    names: keywords | topics | tags | tagged | about | 关键词 | 主题
    nouns: keyword | topic | tag | 关键词 | 标签
    links: is tagged with | is about | 涉及
    ask: what is {} about | what searches turn up {} | what words describe {} | {}是关于啥的 | 搜什么能搜到{} | {}打了哪些tag
    check: does {} have to do with testing | {}跟加密有关吗 | {}是不是讲可视化的
  language:
    from: repository
    to: text
    names: language | primary_lang | written_in | lang | proglang | 编程语言 | 主要语言
    nouns: language | programming language | 编程语言 | 开发语言
    links: is written in | is coded in | 使用
    ask: what is {} coded in | what do I need to know to read {} | is {} Go or Rust | {}用啥写的 | 看懂{}得会什么 | {}是拿什么敲的
    check: is {} a Python project | {}是Java写的吗 | {}用的是不是C
  stars:
    from: repository
    to: number
    names: stars | stargazers_count | starcount | likes | num_stars | 星标数 | 收藏数
    nouns: star count | number of stars | 星标数 | 收藏数
    ask: how many people starred {} | how much love does {} get | how many fans has {} got | {}多少星了 | 多少人收藏了{} | {}攒了几个star
    check: is {} well liked | {}星多吗 | {}过万星了没
  downloads:
    from: package
    to: number
    names: downloads | weekly_dl | installs | dl_count | pulls | 下载量 | 安装次数
    nouns: download count | install count | 下载量 | 安装量
    ask: how often is {} installed | how widely used is {} | how many times has {} been fetched | {}被装了多少次 | {}有多少人在下 | {}一周被拉几回
    check: is {} widely used | {}用的人多吗 | {}有人下吗
  released:
    from: package
    to: date
    names: released | published_at | last_release | pub_dt | uploadtime | 发布时间 | 发版日期
    nouns: release date | publication date | 发布时间 | 发版日期
    links: is released in | is published on | 发布于
    ask: when did {} come out | how fresh is {} | when did {} ship | {}啥时候发的版 | {}哪天出的 | {}多久前发的
    check: did {} ship this year | {}最近发过版吗 | {}是今年出的不
shortcuts:
  - path: author/^author
    ask: what else did the author of {} write | 写{}的人还写过啥
  - path: ^maintainer/maintainer
    nouns: co-maintainer | 共同维护者
    ask: who shares upkeep of a package with {} | 谁跟{}一起维护包
