named:
  - <backtype><N>
  - <N>(这个|这位|这部|这款|这家|这本|那个)<backtype>
  - 《<N>》
  - “<N>”
  - <backtype>《<N>》
phrase:
  - <S>的<role>
  - <S>的<role>
  - <S>(的|的|)<role>
  - <entity><S>(所|)<out.verb>(的|的|过的)<type>
  - <entity><in.verb>(过|||)<S>的(那个|那些||)<type>
  - <person><in.verb><S>的(人|那位|那个人)
  - <entity><bare>由<S><out.verb>的<type>
  - <entity><bare><backrole>(是|为)<S>的<type>
twoHopPhrase:
  - <again>(和|跟|与)<S>(同一个|同|有相同|有共同)<backrole>的(其他|)<type>
  - <again>(和|跟|与)<S><backrole>(相同|一样)的<type>
  - <again><S>的<backrole>(还|)<out.verb>(过|)的(其他|别的)<type>
  - <entity><backrole><first.in.verb>(过|了|)<S>的<type>
question:
  - <thing><P>(是什么|是啥|叫什么|是哪个|有哪些|都有啥|有什么|是哪些|叫什么名字|都是什么|有些啥|包括哪些)
  - <thing><P>(是什么|有哪些|都有啥)
  - <person><P>(是谁|是哪位|有谁|都有谁|有哪些|叫什么|叫啥|是什么人|都是谁|有哪些人|是哪几位)
  - <person><P>(是谁|有谁)
  - <person>(谁|哪位|哪些人)是<P>
  - <value><P>(是什么|是啥|是怎样的|怎么样|如何|为)
  - <number><P>(是多少|有多少|多少|是几|有多大|多高)
  - <date><P>(是什么时候|是哪年|是哪一天|是啥时候|在何时|是几号)
  - <P>
  - (列出|查一下|查询|告诉我|说说|给我看看|我想知道|帮我查查|列举一下|找一下)<P>
  - <entity><P>是(哪个|哪些|什么)<type>
  - <entity><S>(都|)<out.verb>(了|过||)(哪些|什么|哪个|啥|些什么|哪几个)(<type>|<role>)
  - <thing><S>(都|)<out.verb>(了|过||)(什么|啥|些啥)
  - <person><S>(都|)<out.verb>(了|过||)(谁|哪些人)
  - <person>(谁|是谁|都有谁|哪些人|哪位|有哪几个人|都是谁|哪几位)<in.verb>(了|过||)<S>
  - <person>(谁|是谁|都有谁)<in.verb>的<S>
  - <person><S>(是|是由|由|都是)(谁|哪位|哪些人|什么人)<in.verb>的
  - <entity>(哪个|哪些|什么|有哪些|都有哪些|哪几个)<type><in.verb>(了|过||)<S>
  - <entity><S>是(哪个|哪些|什么)<type><in.verb>的
  - <entity>(哪些|有哪些|什么|哪个)<type>是<S><out.verb>的
  - <entity><S>(都|)有(哪些|什么|啥|些什么)<role>
  - <thing><S>(是|属于|算是)(什么|哪个|哪种|啥)<role>(的|)
  - <value><S>是(什么|啥|哪种)<role>(的|)
  - <entity><S>是(哪个|哪些|什么)<type>的<backrole>
  - <entity>(哪些|哪个|什么)<type>的<backrole>是<S>
  - <date><S>(是|)(什么时候|啥时候|哪年|哪一年|何时|几时|哪天|多会儿)<out.stem>(的|)
  - <date><S><out.stem>(多久|几年|多长时间)了
  - <date><S>的<out.stem>(时间|日期|年份)(是什么|是|)
  - <simple><S> <role>
twoHopQuestion:
  - <again>(哪些|还有哪些|什么|还有什么)<type>(和|跟|与)<S>(是同一个|有相同的|有一样的|同)<backrole>
  - <again><S>的<backrole>还<out.verb>(了|过|)(哪些|什么|啥)(别的|其他|)<type>
  - <again><person>(谁|哪些人|都有谁)(和|跟|与)<S>(一起|共同|一块儿)<in.verb>(过|了|)(<backtype>|)
  - <again><person><S>(和|跟)(谁|哪些人)(一起|共同|合作)<in.verb>过(<backtype>|)
  - <again><S>(和|跟)(哪些|什么)<type>的<backrole>(相同|一样)
check:
  - <S>(有<role>吗|有没有<role>)
  - <number><S>的<role>(高吗|大吗|多吗|低不低|高不高)
count:
  - <entity><S>(一共|总共|)有(多少|几个|多少个|几位|几种)<role>
  - <entity><S>(一共|总共|)<out.verb>(了|过|)(多少|几个|多少个|几部|几种)<type>
  - <entity>(有|一共有|)(多少|几个|多少个)<type><in.verb>(了|过|)<S>
  - <entity><P>(一共|总共|)有(多少个|几个|几位)
  - <entity>(统计|数一下|)<P>的(数量|个数|总数)(是多少|)
verify:
  - <entity><M>(是<P>吗|是不是<P>)
  - <entity><P>(是<M>吗|是不是<M>)
  - <entity><M>(<in.verb>(了|过|)<S>吗|有没有<in.verb>过<S>)
  - <entity><S>(<out.verb>(了|过|)<M>吗|是否<out.verb><M>)
  - <entity><S>是<M><in.verb>的吗
  - <number><P>(超过|大于|低于|是|不到)<digits>吗
  - <date><S>是<year>年(以前|之后|)<out.stem>的吗
compare:
  - (<N>|<P>)比<M>(更|)<adjective>吗
  - <N>(和|跟|与)<M>(，|)(哪个|谁)(更|比较|)<adjective>
  - <value><N>(和|跟)<M>(哪个|谁)的<role>(更|)<adjective>
  - <N>(和|跟)<M>的<role>(一样|相同)吗
  - (比较|对比)(一下|)<N>(和|与)<M>(的<role>|)
  - <value><N>比<M><adjective>多少
aggregate:
  - <entity><P>(中|里|里面|)(哪个|谁|哪一个)(<measure>|)最<adjective>
  - <entity><S>最<adjective>的<role>(是什么|是哪个|是谁|)
  - <entity><S><out.verb>的(<measure>|)最<adjective>的<type>(是什么|是哪个|)
  - <entity><S>的(第一个|最后一个|最新的|前三个)<role>(是什么|是谁|)
  - <entity><P>的(平均|总|最高|最低)<measure>(是多少|)
  - <entity>(把|)<P>按<measure>排(序|名)
  - <entity>(哪个<type>的<backrole>最多|最<adjective>的<type>是哪个|<measure>最<adjective>的(五个|10个|)<type>)
  - <entity>((一共|总共|)有多少(个|)<type>|列出所有<type>|所有的<type>有哪些)
  - <entity>(每个|各)<type>的平均<measure>
conditions:
  - <entity>(哪些<type>|谁)(没有|没|不|从未)<in.verb>(过|)<S>
  - <entity><S>(没有|没|不|从没)<out.verb>(过|)(哪些|什么)<type>
  - <entity>(哪些<type>|谁)不是<P>
  - <entity>除了<M>(，|以外，|之外|)<Q>
  - <entity>(<year>年(以后|之前|以来|)|去年|今年|上个月|九十年代)<Q>
  - <entity><S>(在|)<year>年(以后|之前|)<out.verb>(了|过|)(哪些|什么)<type>
  - <value><S>(在|)<year>年的<role>是(多少|什么)
  - <entity><P>(中|里|)<measure>(超过|大于|低于|高于|不到|至少)<digits>的(有哪些|是哪些|)
  - <S>(和|或|跟|以及)<M>的<role>(是什么|分别是什么|有哪些)
  - <entity><S>(和|跟)<M>(一起|都|共同)<out.verb>(了|过|)(哪些|什么)<type>
  - <entity><P>(中|里)(哪些|谁)(不|没有||)<side.out.verb><M>
  - <entity><S><out.verb>(了|过|)哪些<M><type>
  - <entity><P>的<side.role>和<measure>(分别|)是什么
  - <entity><measure>(超过|低于)<digits>的<type>有哪些
describe:
  - <N>(是谁|是什么|是啥)
  - (介绍一下|说说|讲讲|什么是|谁是)<N>
  - <N>
  - <N>(和|跟|与)<M>(是什么关系|有什么关系|有什么联系)
other:
  - (你好|您好|谢谢|再见|早上好|帮助|测试|好的|在吗|哈哈)
  - (你是谁|你会做什么|你叫什么名字|你是机器人吗|现在几点了|今天天气怎么样|明天会下雨吗|人生的意义是什么|<digits>加<digits>等于几)
  - (讲个笑话|写一首诗|唱首歌|翻译这句话|怎么煮鸡蛋|天空为什么是蓝色的)
  - (删除|删掉|新建|添加|修改|购买|预订)(<N>|所有<type>|<P>)
  - 把<P>改成<digits>
  - 写一(首|篇)关于<N>的(诗|文章)
  - <entity><S>为什么<out.verb><M>
polite:
  - (请问|请问一下，|你知道|我想问一下|麻烦问下|谁知道|我想知道|问一下|那|能告诉我|大家知道|你觉得)<Q>
  - (你知道|有人知道|能告诉我|你了解)<Q>吗
  - <Q>(啊|呀|呢|来着|啊|呀|呢|哇|嘛)
adjective:
  - (大|小|高|低|长|短|早|晚|好|差|贵|便宜|多|少|新|老|重|快|年轻|受欢迎)
ending:
  - (||||？|？|?|。)
