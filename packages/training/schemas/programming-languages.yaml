types:
  language:
    nouns: programming language | language | 编程语言 | 语言
    examples: Quillon | Zeta-9 | Marl++ | tinyfen | 墨言 | 青简语言
  designer:
    nouns: designer | person | 设计者 | 人
    person: true
    examples: Ingrid Halvane | Tomas Okoro | 沈亦川 | 陆青禾
  compiler:
    nouns: compiler | toolchain | 编译器 | 工具链
    examples: qlc | FenJIT | OpenMarl 4 | 铸剑编译器 | 墨言前端
relations:
  designer:
    from: language
    to: designer
    names: designed_by | creator | orig_author | 设计者 | 发明人
    inverseNames: designed | created | 设计的语言
    nouns: designer | creator | 设计者 | 发明人
    links: is designed by | 出自
    backLinks: design/designs/designed | invent/invents/invented | 设计 | 发明
    ask: who designed {} | creator of {} | whose brainchild is {} | who do I blame for {} | {}是谁设计的 | {}的发明人是哪位 | {}之父是谁 | {}是哪个大佬搞出来的
    askBack: what did {} design | what did {} come up with | {}设计过什么语言 | {}捣鼓出了啥
  influence:
    from: language
    to: language
    names: influenced_by | inspired_by | borrows_from | 受影响于 | 借鉴语言
    inverseNames: influenced | inspired | 影响了
    nouns: inspiration | 灵感来源 | 借鉴对象
    links: is influenced by | borrow from/borrows from/borrowed from | 借鉴
    backLinks: influence/influences/influenced | 影响
    ask: what influenced {} | which languages inspired {} | where did {} get its ideas | what did {} crib from | {}受了哪些语言的影响 | {}借鉴了啥 | {}的点子是从哪儿学来的 | {}身上有谁的影子
    askBack: what did {} influence | what took a page from {} | {}影响了哪些语言 | 后来谁学了{}
  interop:
    from: language
    to: language
    mutual: true
    names: interoperates_with | interop | two_way_ffi | 互操作语言 | 可互调
    nouns: interoperable language | 可互操作的语言
    links: interoperate with/interoperates with/interoperated with | 互通
    ask: what does {} interoperate with | {} interop options | what can I mix with {} in one project | what plays nicely with {} | {}能和什么互操作 | {}跟哪些语言可以互调 | {}能跟啥混着写 | 一个项目里{}可以搭配什么用
  compiles:
    from: compiler
    to: language
    names: compiles | source_lang | accepts | 源语言 | 支持语言
    inverseNames: compilers | compiled_by | 编译器
    nouns: source language | 源语言
    backNouns: compiler | 编译器
    links: compile/compiles/compiled | 编译
    ask: what does {} compile | source languages for {} | what code can I feed to {} | what does {} take as input | {}能编译什么 | {}支持哪些源语言 | {}吃什么代码 | 什么语言的文件能丢给{}
    askBack: which compilers handle {} | what do I install to build {} | {}有哪些编译器 | 想跑{}得装啥
  written:
    from: compiler
    to: language
    names: written_in | impl_lang | implemented_in | 实现语言 | 开发语言
    nouns: implementation language | 实现语言
    links: is written in | is implemented in
    ask: what is {} written in | implementation language of {} | what do I need to know to hack on {} | what's the codebase of {} made of | {}是用什么写的 | {}的实现语言是啥 | 想给{}提补丁得会哪门语言 | 翻开{}的源码看到的是什么语言
    askBack: what is written in {} | which toolchains have a {} codebase | 哪些编译器是用{}写的 | 有人拿{}做过什么工具链
  appeared:
    from: language
    to: date
    names: first_appeared | first_release | yr_intro | 诞生时间 | 首次发布
    nouns: first release date | 诞生时间 | 首发时间
    links: appear in/appears in/appeared in | 诞生于
    ask: when did {} first appear | first release of {} was when | since when has {} been a thing | what year does {} date from | {}哪年诞生的 | {}首次发布是什么时候 | 啥时候开始有{}的 | {}是哪个年代的东西
    check: did {} exist in the eighties | {}是近几年才有的吗
  typing:
    from: language
    to: text
    names: typing | type_system | typing_discipline | 类型系统 | 类型检查方式
    nouns: type system | typing discipline | 类型系统
    ask: how is {} typed | what type system does {} use | {} static or dynamic | at what point does {} notice I passed a string for an int | {}的类型系统是怎样的 | {}怎么检查类型 | {}是静态的还是动态的 | {}传错参数是编译时报还是运行时报
    check: is {} statically typed | {}是强类型吗
  paradigm:
    from: language
    to: text
    names: paradigm | paradigms | prog_style | 范式 | 编程范式
    nouns: paradigm | 编程范式
    ask: what paradigm is {} | which paradigms does {} support | is {} functional, OO or something else | what style of programming does {} push you toward | {}是什么范式 | {}支持哪些编程范式 | {}是函数式还是面向对象 | 写{}走的是哪种路子
    check: is {} object-oriented | {}算函数式吗
  ext:
    from: language
    to: text
    names: file_extension | ext | suffix | 扩展名 | 文件后缀
    nouns: file extension | suffix | 扩展名 | 后缀
    ask: what extension does {} use | {} file suffix | what do I save {} code as | what comes after the dot for {} files | {}的扩展名是啥 | {}用什么后缀 | {}代码存成点什么 | {}的源文件名以啥结尾
  keywords:
    from: language
    to: number
    names: keyword_count | n_reserved | kw_cnt | 关键字数量 | 保留字数
    nouns: keyword count | 关键字数量
    ask: how many keywords does {} have | keyword count for {} | how many words are reserved in {} | how many names are off limits for variables in {} | {}有多少关键字 | {}保留字几个 | {}里有多少词不能当变量名 | 学{}要背几个内置的词
    check: does {} have fewer than thirty keywords | {}关键字多吗
  license:
    from: compiler
    to: text
    names: license | spdx_id | lic | 许可证 | 授权协议
    nouns: licence | license | 许可证 | 授权协议
    links: is licensed under | 采用
    ask: what license is {} under | how is {} licensed | on what terms can I ship {} | {} - GPL, MIT or what | {}用的什么许可证 | {}是啥授权协议 | 分发{}要守什么条款 | {}是GPL还是MIT
    check: is {} open source | {}能商用吗 | {}开源吗
shortcuts:
  - path: designer/^designer
    ask: what else did the creator of {} make | other languages from the mind behind {} | {}的作者还做过什么语言 | 跟{}同一个人设计的有哪些
