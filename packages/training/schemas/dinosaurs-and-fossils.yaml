types:
  dinosaur:
    nouns: dinosaur | species | 恐龙 | 物种
    examples: Velmorasaurus | Tarnodon gracilis | Brevicornix | 青岭龙 | 沈氏云台盗龙
  fossil:
    nouns: fossil | specimen | 化石 | 标本
    examples: Big Hattie | NMV-2041 | the Redwash skull | 青岭一号 | 白垭头骨
  site:
    nouns: dig site | quarry | 化石点 | 发掘地
    examples: Redwash Quarry | Coyote Bluff | 白垭沟 | 红石滩化石点
  museum:
    nouns: museum | institution | 博物馆 | 馆藏机构
    examples: Aldermoor Natural History Museum | Prairie Earth Hall | 临川自然博物馆 | 西岭地质馆
  scientist:
    nouns: palaeontologist | person | 古生物学家 | 人
    person: true
    examples: Edith Marlowe | Rafael Quist | 沈望山 | 何砚青
relations:
  species:
    from: fossil
    to: dinosaur
    names: identified_as | taxon | specimen_of | det | 所属物种 | 鉴定结果
    inverseNames: specimens | known_from | 化石标本
    nouns: species | 所属物种
    backNouns: fossil | specimen | 化石
    links: is identified as | 被鉴定为
    ask: what species is {} | what was {} identified as | whose bones are {} | what animal did {} once belong to | {}属于什么物种 | {}鉴定出来是啥 | {}是哪种龙的骨头 | {}活着的时候是个什么
    askBack: which specimens of {} exist | what remains do we have of {} | {}有哪些化石 | {}留下了什么骨头
  site:
    from: fossil
    to: site
    names: found_at | locality | loc_id | 出土地点 | 发现地
    inverseNames: yielded | finds | 出土化石
    nouns: find site | locality | 出土地点
    links: is found at | 出土于
    backLinks: yield/yields/yielded | 产出
    ask: where was {} found | locality of {} | where did they dig up {} | where was {} lying all those years | {}在哪出土的 | {}的发现地 | {}是从哪儿挖出来的 | {}原先埋在什么地方
    askBack: what was found at {} | what came out of {} | {}出土了什么 | {}挖到过啥
  held:
    from: fossil
    to: museum
    names: held_by | repository | inst_code | 馆藏地 | 收藏单位
    inverseNames: holdings | collection | 馆藏
    nouns: repository | 收藏单位
    links: is held by | is kept at | 藏于
    backLinks: hold/holds/held | 收藏
    ask: which museum holds {} | repository of {} | where can I go and see {} | where did {} end up | {}收藏在哪 | {}是哪家的馆藏 | 想带孩子看{}得去哪 | {}现在搁哪儿了
    askBack: what does {} hold | what bones can I see at {} | {}收藏了哪些化石 | 去{}能看到啥
    check: is {} in a museum | {}进博物馆了吗
  finder:
    from: fossil
    to: scientist
    names: discovered_by | collector | leg | 发现者 | 采集人
    inverseNames: discovered | 发现的化石
    nouns: discoverer | finder | 发现者
    links: is discovered by
    backLinks: discover/discovers/discovered | 发现
    ask: who discovered {} | collector of {} | who stumbled on {} | who first spotted {} in the rock | {}是谁发现的 | {}的采集人 | 谁挖到的{} | 头一个瞧见{}的是哪位
    askBack: what did {} discover | what has {} dug up | {}发现过哪些化石 | {}挖出过啥
  named:
    from: dinosaur
    to: scientist
    names: named_by | authority | described_by | 命名人 | 定名者
    inverseNames: named | 命名物种
    nouns: describer | naming author | 命名人
    links: is named by
    backLinks: name/names/named | 命名
    ask: who named {} | naming authority for {} | who wrote the paper introducing {} | who put {} on the scientific record | {}是谁命名的 | {}的定名者 | 谁给{}起的名 | 最早发论文描述{}的是谁
    askBack: what did {} name | which species did {} introduce to science | {}命名了哪些恐龙 | 哪些龙的名字是{}起的
  prey:
    from: dinosaur
    to: dinosaur
    names: preyed_on | prey | hunts | 猎物 | 捕食对象
    inverseNames: predators | eaten_by | 天敌
    nouns: prey | 猎物
    backNouns: predator | 天敌
    links: prey on/preys on/preyed on | hunt/hunts/hunted | 捕食
    ask: what did {} prey on | what did {} hunt | which dinosaurs were lunch for {} | who had to run from {} | {}捕食哪些恐龙 | {}的猎物是啥 | {}拿谁当饭吃 | 谁见了{}得赶紧跑
    askBack: what preyed on {} | what did {} have to watch out for | {}的天敌是谁 | 谁会吃{}
    check: did {} eat other dinosaurs | {}吃别的恐龙吗
  period:
    from: dinosaur
    to: text
    names: period | geo_period | early_interval | 地质年代 | 生存时期
    nouns: geological period | 地质年代 | 生存时期
    links: live in/lives in/lived in | 生活于
    ask: what period is {} from | geological period of {} | when did {} roam the earth | {} - Jurassic or Cretaceous | {}生活在什么时期 | {}的地质年代 | {}是哪个纪的 | 想见活的{}得穿越到啥时候
    check: was {} around in the Jurassic | {}是白垩纪的吗
  length:
    from: dinosaur
    to: number
    names: body_length_m | length | est_len | 体长 | 身长
    nouns: body length | 体长
    ask: what length did {} reach | body length of {} | how many metres was {} nose to tail | how far did {} stretch | {}体长多少 | {}身长几米 | {}从头到尾有多长 | {}趴下来能占几米
    check: was {} longer than a bus | {}比公交车还长吗
  etymology:
    from: dinosaur
    to: text
    names: name_meaning | etymology | etym | 学名含义 | 名称由来
    nouns: name meaning | etymology | 学名含义
    ask: what does the name of {} mean | etymology of {} | why is {} called that | how does {} translate from the Greek | {}的学名是什么含义 | {}名称由来 | {}为啥叫这个 | {}的拉丁文直译过来是啥
    check: is {} named after a person | {}是用地名命名的吗
  complete:
    from: fossil
    to: number
    names: completeness_pct | pct_complete | compl | 完整度 | 保存比例
    nouns: completeness | 完整度
    ask: how complete is {} | completeness of {} | how much of the skeleton survives in {} | what share of the bones does {} still have | {}完整度多少 | {}有多完整 | {}骨头还剩几成 | {}保存下来百分之几
    check: is {} a whole skeleton | {}是一整副吗 | {}缺得多不多
  dug:
    from: fossil
    to: date
    names: excavated_on | date_collected | coll_dt | 发掘时间 | 出土日期
    nouns: excavation date | 发掘时间
    links: is excavated in | 发掘于
    ask: when was {} excavated | excavation date of {} | when did {} come out of the ground | what year did they dig {} up | {}什么时候发掘的 | {}出土日期 | {}哪年挖出来的 | {}是啥时候重见天日的
    check: was {} dug up this century | {}是最近才挖到的吗
shortcuts:
  - path: ^species/held
    ask: which museums have bones of {} | where can I see a skeleton of {} | 哪些博物馆有{}的化石 | 去哪能看到{}的骨架
  - path: ^species/site
    ask: where have remains of {} turned up | where would I dig for {} | {}的化石在哪些地方出过 | 哪里挖到过{}
