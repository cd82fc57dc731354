types:
  novel:
    nouns: web novel | serial | story | 网文 | 小说 | 文
    examples: Reborn as a Tollkeeper | The Ninth Furnace | Dungeon Janitor | 我在仙门修水管 | 长夜点灯人
  writer:
    nouns: writer | author | 作者 | 写手
    person: true
    examples: InkBadger | Tessa Vorn | quietmoth77 | 半碗凉面 | 北巷听雪
  site:
    nouns: site | platform | 网站 | 平台
    examples: Scrollhaven | Chapterly | 墨舟中文网 | 青藤阅读
  character:
    nouns: character | figure | 角色 | 人物
    person: true
    examples: Kael Dunmore | Lady Ysolt | 沈砚舟 | 叶小满
relations:
  writer:
    from: novel
    to: writer
    names: author | penned_by | pen_name | writer_uid | 作者 | 笔名
    inverseNames: serials | writes | 名下作品
    nouns: author | writer | 作者
    backNouns: serial | work | 作品
    links: is written by | 出自
    backLinks: write/writes/wrote | 写
    ask: who came up with {} | whose story is {} | who do I pester for more of {} | {} by who | {}是哪位大大的 | {}谁码的 | 想给{}催更该找谁 | {}是哪个太太挖的坑
    askBack: what has {} posted | anything to read by {} | {}开过哪些坑 | {}还有啥文
  site:
    from: novel
    to: site
    names: hosted_on | platform | src_site | serialized_at | 首发网站 | 连载平台
    inverseNames: hosts | catalog | 站内作品
    nouns: host site | platform | 首发站 | 连载平台
    links: is serialized on | run on/runs on/ran on | 连载于
    backLinks: host/hosts/hosted | 连载
    ask: where can I read {} | which app has {} | where do new chapters of {} go up | legit place to follow {} | {}在哪能看 | {}正版去哪找 | 追{}得下哪个软件 | {}发在哪儿
    askBack: what is there to read on {} | {}上都有啥书
    check: is {} on Scrollhaven | {}在墨舟能看吗
  signed:
    from: writer
    to: site
    names: signed_with | contract_site | exclusive_to | 签约平台 | 签约方
    inverseNames: signed_authors | roster | 签约作者
    nouns: contracted platform | 签约平台 | 东家
    backNouns: contracted writer | 签约作者
    links: is signed with | 签约
    ask: who holds the contract of {} | which platform pays {} | where is {} exclusive | who snapped up {} | {}签给哪家了 | {}从哪儿领稿费 | {}的合同在哪个站 | {}现在跟哪家混
    askBack: who is under contract at {} | {}旗下有哪些写手
    check: has {} landed a contract | {}签出去了吗
  lead:
    from: novel
    to: character
    names: protagonist | mc | main_char | lead_id | 主角 | 主人公
    nouns: protagonist | main character | 主角 | 主人公
    links: centre on/centres on/centred on | 主要讲
    ask: who's the MC in {} | who do we follow in {} | whose eyes is {} told through | hero of {} | {}讲的是谁的故事 | {}里猪脚叫啥 | {}围着谁转 | {}是以谁的视角写的
    askBack: which story has {} as its hero | {}是哪本的主角
  villain:
    from: novel
    to: character
    names: antagonist | big_bad | final_boss | 反派 | 最终boss
    nouns: villain | antagonist | 反派 | 大反派
    ask: who's the bad guy in {} | who has to be beaten at the end of {} | who causes all the trouble in {} | final boss of {} | {}里最坏的是谁 | {}的幕后黑手是哪个 | {}最后要打谁 | {}里谁一直在使坏
    askBack: in which story is {} the baddie | {}在哪本书里当坏人
  couple:
    from: character
    to: character
    mutual: true
    names: paired_with | love_interest | cp | 官配 | 情侣
    nouns: love interest | romantic partner | 官配 | 对象
    links: is paired with | 情定
    ask: who does {} end up with | who does {} fall for | canon ship for {} | who wins the heart of {} | {}最后跟谁在一起了 | {}的cp是谁 | {}和谁是一对 | 谁把{}追到手了
    check: does {} stay single | does {} get a romance | {}有感情线吗 | {}到最后还单着吗
  words:
    from: novel
    to: number
    names: word_count | wc | total_words | len_chars | 字数 | 总字数
    nouns: word count | length | 字数 | 篇幅
    ask: how long is {} | how much reading is {} | how many words has {} reached | how big a binge is {} | {}多少万字 | {}写了多长了 | {}养到多肥了 | {}体量多大
    check: is {} a long one | is {} past a million words | {}够肥了吗 | {}过百万字没
  updated:
    from: novel
    to: date
    names: last_update | upd_at | latest_ch_time | 最近更新 | 更新时间
    nouns: last update | 最近更新时间
    links: is last updated on | 更新于
    ask: when did the newest chapter of {} drop | when was {} last touched | since when has {} been quiet | date of the latest post for {} | {}上回更是啥时候 | {}最新一章哪天发的 | {}从哪天起没动静的 | {}断在几号
    check: is {} still going | has {} gone on hiatus | {}还在更吗 | {}是不是太监了
  trope:
    from: novel
    to: text
    names: trope | genre_tag | subgenre | 题材 | 流派
    nouns: trope | genre | 题材 | 流派
    links: is tagged | 归为
    ask: what kind of story is {} | what am I in for with {} | what formula does {} follow | how would you class {} | {}是啥路数 | {}走的什么套路 | {}算哪种文 | {}是写哪方面的
    check: is {} a cultivation story | is {} slow burn | {}是爽文吗 | {}算不算穿越文
  fans:
    from: writer
    to: number
    names: followers | fan_cnt | n_subs | 粉丝数 | 关注人数
    nouns: follower count | following | 粉丝数 | 人气
    ask: how many people follow {} | how big is the fanbase of {} | how popular is {} | how many readers subscribe to {} | {}有多少粉 | 多少人关注{} | {}有多火 | {}攒了多少书迷
    check: is {} a big name | {}算大神吗
shortcuts:
  - path: writer/^writer
    nouns: story by the same writer | 同作者作品
    ask: what else did the person behind {} write | 写{}的那位还有啥书
  - path: lead/couple
    ask: who does the hero of {} end up with | {}的主角最后和谁好了
