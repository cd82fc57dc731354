types:
  thing: {}
relations:
  id:
    from: thing
    to: text
    names: id | id | id | uuid | key | ref_no | 编号
    nouns: id | identifier | ID number | reference number | 编号 | ID
    ask: what number is {} filed under | {} id | {}的id是多少 | {}是几号
  aliases:
    from: thing
    to: text
    names: aliases | aliases | aliases | aka | other_names | alt_name | 别名
    nouns: alias | other name | alternative name | nickname | 别名 | 别称 | 又名 | 外号
    links: is also known as | is also called | 又叫 | 也被称为
    ask: what else is {} called | does {} go by any other name | {} aka | {}还有什么别的名字 | {}还叫啥 | {}的英文名是什么
  link:
    from: thing
    to: text
    names: url | link | homepage | website | page_url | 链接 | 网址
    nouns: link | URL | website | web page | 链接 | 网址
    ask: where can I find {} online | {} link | 在哪个网页能看到{} | 发我{}的链接
  picture:
    from: thing
    to: text
    names: image | photo_url | thumbnail | picture | img | logo | 图片
    nouns: picture | image | photo | 图片 | 照片
    ask: what does {} look like | show me a picture of {} | {}长什么样 | 有{}的图吗
  description:
    from: thing
    to: text
    names: description | summary | about | notes | comment | desc | 简介 | 备注
    nouns: description | summary | note | 简介 | 描述 | 备注
    ask: how is {} described | what do the notes say about {} | sum up {} | {}的介绍是怎么写的 | {}有啥备注
  updated:
    from: thing
    to: date
    names: updated_at | last_modified | mtime | last_update | 更新时间
    nouns: last update | modification date | 更新时间 | 修改日期
    links: is last updated | is last modified | 更新
    ask: when did {} last change | how fresh is the entry for {} | {}上次改动是什么时候
  email:
    from: thing
    to: text
    names: email | e_mail | mail | contact_email | 邮箱
    nouns: email | email address | 邮箱 | 电子邮件
    ask: how do I email {} | where do I write to {} | 怎么给{}发邮件
  phone:
    from: thing
    to: text
    names: phone | tel | phone_number | mobile | 电话
    nouns: phone number | telephone | 电话 | 联系电话
    ask: how do I call {} | what number do I ring for {} | {}打哪个号码能联系上
