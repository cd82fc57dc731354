import { htmlBlocks } from "./html-blocks.js";

test.each([
  [
    "a fragment",
    "Tom &amp; <b>Jer</b>ry&nbsp;met\n in <i>Paris</i> <i>today</i>.",
    ["Tom & Jerry met in Paris today."],
  ],
  ["blocks", "<h1>A</h1><p>B<p>C<ul><li>D<ul><li>E</ul></ul>F", ["A", "B", "C", "D", "E", "F"]],
  [
    "only the content",
    "<title>T</title><style>p{}</style><nav><p>Home</nav><script>'<p>'</script><p hidden>H</p>A<footer>F</footer>B",
    ["A", "B"],
  ],
  ["XHTML", '<?xml version="1.0"?><html><head><title/><script src="a"/></head><body><p>A</p></body></html>', ["A"]],
  ["rows", "<table><tr><th>Name <th> City<tr><td><p>Bob</p><td><td><p>Rome</p></table>", ["Name; City", "Bob; Rome"]],
  ["a page laid out in a table", "<table><tr><td><h1>A</h1><p>B</p></td></tr></table>", ["A", "B"]],
  [
    "line breaks",
    "Bob was born in<br>Rome.<br>Ann lives here<br><br>bye",
    ["Bob was born in Rome.", "Ann lives here", "bye"],
  ],
  ["preformatted prose", "<pre>Bob was\nborn.\n\nAnn left.</pre>", ["Bob was born.", "Ann left."]],
  ["wrapped Chinese", "<p>张三出生在北\n  京。</p>", ["张三出生在北京。"]],
  ["past the marks of notes", 'Born in 1990<sup><a href="#n1">1</a></sup>.', ["Born in 1990."]],
])("reads %s", (_, html, texts) => {
  expect(htmlBlocks(html).map(({ text }) => text)).toEqual(texts);
});
