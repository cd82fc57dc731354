types:
  gene:
    nouns: gene | locus | 基因
    examples: BRCA1 | TP53 | CFTR | 胰岛素基因 | EGFR基因
  protein:
    nouns: protein | polypeptide | 蛋白 | 蛋白质
    examples: hemoglobin | cyclin D1 | p53 | 肌动蛋白 | 胶原蛋白
  pathway:
    nouns: pathway | biological process | 通路 | 信号通路
    examples: apoptosis | Wnt signalling | 糖酵解 | 细胞周期
  disorder:
    nouns: disorder | disease | 疾病 | 遗传病
    examples: cystic fibrosis | Marfan syndrome | 血友病 | 地中海贫血
relations:
  encodes:
    from: gene
    to: protein
    names: encodes | gene_product | codes_for | translates_to | 编码蛋白 | 产物
    inverseNames: encoded_by | gene | 编码基因
    nouns: product | encoded protein | 产物 | 编码蛋白
    backNouns: gene | coding gene | 编码基因
    links: encode/encodes/encoded | code for/codes for/coded for | 编码
    backLinks: is encoded by
    ask: what does {} make | what is {} the blueprint for | what do cells build from {} | {}翻译出来是什么 | {}表达出啥 | {}最后做出哪种蛋白
    askBack: where in the genome does {} come from | what carries the instructions for {} | {}是哪个基因表达的 | {}由谁翻译而来
  regulates:
    from: protein
    to: gene
    names: regulates | target_genes | tf_target | controls | 调控 | 靶基因
    inverseNames: regulated_by | regulators | 调控因子
    nouns: target gene | regulatory target | 靶基因 | 调控对象
    backNouns: regulator | 调控因子
    links: regulate/regulates/regulated | 调控
    backLinks: is regulated by | 受控于
    ask: what does {} switch on or off | what is downstream of {} | whose expression depends on {} | {}管着哪些基因 | {}下游是什么 | {}能开关哪些基因
    askBack: what turns {} on | what sits upstream of {} | {}受谁控制 | {}的上游是啥
  binds:
    mutual: true
    from: protein
    to: protein
    names: interacts_with | binds | ppi | interactor | 互作蛋白 | 结合
    nouns: binding partner | interactor | 互作蛋白 | 结合伙伴
    links: bind/binds/bound | interact with/interacts with/interacted with | 结合
    ask: what does {} stick to | what forms a complex with {} | what gets pulled down with {} | {}跟谁互作 | {}能和什么形成复合物 | {}会搭上哪些蛋白
    askBack: what docks onto {} | which proteins latch on to {} | 哪些蛋白能抓住{} | 谁会结合到{}上
  pathway:
    from: protein
    to: pathway
    names: pathway | participates_in | involved_in | go_bp | 所属通路 | 参与过程
    inverseNames: members | participants | 通路成员
    nouns: pathway | process | 通路 | 生物过程
    backNouns: member | component | 成员
    links: take part in/takes part in/took part in | 参与
    backLinks: involve/involves/involved | 涉及
    ask: what does {} do in the cell | where does {} play a role | which cascade needs {} | {}在细胞里干啥 | {}在哪个过程起作用 | {}走哪条通路
    askBack: what are the players in {} | which proteins drive {} | {}靠哪些蛋白 | {}里都有谁起作用
  disorder:
    from: gene
    to: disorder
    names: associated_with | disease | phenotype | omim_pheno | 相关疾病 | 致病
    inverseNames: causal_genes | 致病基因
    nouns: associated disorder | phenotype | 相关疾病 | 表型
    backNouns: causal gene | 致病基因
    links: is linked to | is implicated in | 关联
    ask: what happens if {} is mutated | what goes wrong when {} is broken | what risk comes with a faulty {} | {}突变了会得啥病 | {}坏了会怎样 | {}跟什么病有关
    askBack: what is the genetic cause of {} | which mutations lead to {} | {}是哪个基因出了问题 | 查{}该测什么基因
    check: can {} cause illness | {}会致病吗 | {}跟癌症有关系不
  chrom:
    from: gene
    to: text
    names: chromosome | chr | map_location | cytoband | 染色体 | 基因座
    nouns: chromosome | map location | 染色体 | 染色体位置
    links: map to/maps to/mapped to | 定位于
    ask: where in the genome is {} | where does {} sit | what band is {} on | {}在几号染色体上 | {}在基因组哪儿 | {}落在哪个区带
    check: is {} X-linked | {}在性染色体上吗 | {}是不是伴性的
  mass:
    from: protein
    to: number
    names: mass_kda | mol_weight | mw | molwt | 分子量 | 质量
    nouns: molecular weight | mass | 分子量 | 质量
    links: weigh/weighs/weighed | 重达
    ask: how heavy is {} | how many kilodaltons is {} | where does {} run on a gel | {}有多重 | {}多少kDa | {}跑胶条带在多大
    check: is {} a heavy protein | {}重不重 | {}超过100kDa吗
  length:
    from: protein
    to: number
    names: length_aa | seq_len | residues | aacount | 序列长度 | 氨基酸数
    nouns: sequence length | residue count | 序列长度 | 氨基酸数
    ask: how long is {} | how many amino acids make up {} | how many residues in {} | {}有多长 | {}由多少个氨基酸组成 | {}几个残基
    check: is {} a short peptide | {}是短肽吗 | {}链长不长
  alias:
    from: gene
    to: text
    names: aliases | synonyms | aka | alt_symbol | 别名 | 曾用名
    nouns: alias | synonym | 别名 | 曾用名
    links: is also known as | 又叫
    ask: what else is {} called | what other symbols does {} go by | how do older papers refer to {} | {}还叫什么 | {}有啥别的叫法 | 老文献里管{}叫啥
    check: does {} go by another name | {}有别的叫法吗 | {}改过名没有
shortcuts:
  - path: pathway/^pathway
    nouns: protein in the same pathway | 同通路蛋白
    ask: what works in the same cascade as {} | 跟{}一条通路的还有啥
  - path: encodes/pathway
    nouns: pathway | 相关通路
    ask: what process does the product of {} act in | {}的产物在哪条通路起作用
