import fc from 'fast-check';
import { parseFragment } from 'parse5';
import { renderContent } from './render-content';

const SITE = 'https://club.example.edu';
const INERT_TAG =
  /^(p|h[1-6]|div|span|br|hr|pre|code|[uod]l|li|d[td]|blockquote|table|t[rhd]|thead|tbody|a|img|b|i|em|strong|del|details)$/;
const INERT_ATTRIBUTE = /^(dir|rel|alt|title|loading|tabindex|start|align|colspan)$/;

function isHarmless(tag: string, { name, value }) {
  const url = URL.canParse(value, SITE) ? new URL(value, SITE) : undefined;
  if (name === 'href')
    return tag === 'a' && (!url || /^(https?|mailto|tel|sms):$/.test(url.protocol));
  if (name === 'src') return tag === 'img' && url?.href.startsWith(`${SITE}/uploads/`);
  if (name === 'id') return value.startsWith('user-content-');
  if (name === 'class') return tag === 'code' && /^language-\S+$/.test(value);
  return INERT_ATTRIBUTE.test(name);
}

/** What could run, load or restyle, in the tree that a browser's parser builds. */
function dangersIn(node): string[] {
  const { tagName, attrs = [], childNodes = [] } = node;
  return [
    ...(tagName && !INERT_TAG.test(tagName) ? [tagName] : []),
    ...attrs.filter((attribute) => !isHarmless(tagName, attribute)).map(({ name }) => name),
    ...childNodes.flatMap(dangersIn),
  ];
}

function expectHarmless(source: string) {
  const { content, opening } = renderContent(source);
  expect(dangersIn(parseFragment(content + opening))).toEqual([]);
}

const HOSTILE = [
  '<script>go()</script>',
  '<SCRIPT SRC=//example.com/x.js></SCRIPT>',
  '<scr<script>ipt>go()</scr</script>ipt>',
  '<img src=x onerror=go()>',
  '<img/src="/uploads/blogImages/a.png"/onload=go()>',
  '<img src="//example.com/a.png">',
  '<img src="/\\example.com/a.png">',
  '<img src="/uploads/../api/health">',
  '<img src="/uploads/blogImages/a.png" srcset="https://example.com/a.png 2x">',
  '<img src="https://example.com/a.png" alt="<img src=x onerror=go()>">',
  '<img src="data:image/svg+xml,<svg onload=go()>">',
  '<image src="https://example.com/a.png">',
  '<a href="javascript:go()">a</a>',
  '<a href=" JaVa\tScRiPt:go()">a</a>',
  '<a href="&#106avascript&colon;go()">a</a>',
  '<a href="&#1;javascript:go()">a</a>',
  '<a href="data:text/html,<script>go()</script>">a</a>',
  '<a href="/" ping="https://example.com" target="_top">a</a>',
  '<svg><a xlink:href="javascript:go()"><animate attributeName="href"/></a></svg>',
  '<svg></p><style><a id="</style><img src=x onerror=go()>">',
  '<math><mtext><table><mglyph><style><img src=x onerror=go()>',
  '<noscript><p title="</noscript><img src=x onerror=go()>">',
  '<textarea></textarea/><img src=x onerror=go()>',
  '<xmp><script>go()</script></xmp>',
  '<template><script>go()</script></template>',
  '<!--><script>go()</script>-->',
  '<iframe srcdoc="<script>go()</script>"></iframe>',
  '<object data="/a"></object><embed src="/a">',
  '<video poster="https://example.com/a.png"><source onerror=go()></video>',
  '<form action="https://example.com"><input name="password" autofocus onfocus=go()></form>',
  '<details open ontoggle=go()>a</details>',
  '<p style="position:fixed;background:url(https://example.com)">a</p>',
  '<table background="https://example.com/a.png"><tr><td>a</table>',
  '<div id="root" class="toast" popover>a</div><code class="language-js menu">a</code>',
  '<style>@import "https://example.com";</style><link rel=stylesheet href=//example.com>',
  '<svg><textarea><img src=x onerror=go()></textarea></svg>',
  '<math><xmp><img src=x onerror=go()></xmp></math>',
  '<title><a title="</title><img src=x onerror=go()>">',
  '<style/><img src=x onerror=go()></style >',
  '<noembed><noframes><plaintext><img src=x onerror=go()>',
  '<textarea>&lt;/textarea&gt;&lt;img src=x onerror=go()&gt;</textarea>',
  '<p title="<style>"><img src=x onerror=go()></style>',
  '<!-- --!><xmp> --><img src=x onerror=go()></xmp>',
  '<![CDATA[><img src=x onerror=go()>]]>',
  '<iframe src="javascript:go()//https://example.com"></iframe>',
  '<iframe src=\'https://example.com/"onclick="go()\'></iframe>',
  '<embed src="https://example.com/&quot;&gt;&lt;img src=x onerror=go()&gt;">',
  '<p dir=\'rtl" onclick="go()\' id=\'a" onclick="go()\'>Go نص عربي</p>',
  '<p title=\' dir="auto"\'><a name="location" title=\' dir="auto"\'>Go نص عربي</a></p>',
  '<base href="https://example.com"><meta http-equiv=refresh content="0;url=/logIn">',
];

test.each(HOSTILE)('%s is made harmless', (source) => {
  expect(dangersIn(parseFragment(source))).not.toEqual([]);
  for (const placed of [source, `<div>${source}</div>`, `> - text ${source}`])
    expectHarmless(placed);
});

test.each([
  '[a](javascript:go())',
  '[a]\n\n[a]: <vbscript:go()>',
  '<javascript:go()>',
  '[a](#onclickgo)\n\n# "onclick="go()',
  '![a"onerror="go()](/uploads/blogImages/a.png)',
  '```"><script>go()</script>\na\n```',
])('the Markdown %j is made harmless', expectHarmless);

test.each('script style textarea xmp noscript iframe svg math title'.split(' '))(
  'what <%s> holds is judged like any other HTML, and the tag is text',
  (name) => {
    const { content } = renderContent(`<div><${name}><b onclick=go()>a</b></${name}></div>`);
    expect(content).toBe(`<div dir="auto">&lt;${name}&gt;<b>a</b>&lt;/${name}&gt;</div>`);
  },
);

test('no splice of hostile HTML, Markdown and stray characters gets through', () => {
  const hostile = fc.constantFrom(...HOSTILE);
  const fragment = fc
    .tuple(hostile, fc.nat(40), fc.nat(70))
    .map(([text, from, to]) => text.slice(from, to));
  const glue = fc.constantFrom(
    ...'< > " \' ` </ <!-- --> <div> </div> <pre> <table> <a [ ]( ) ![ ** &lt; \\'.split(' '),
    '\n',
    '\n\n',
    '    ',
  );
  const source = fc.array(fc.oneof(hostile, fragment, glue, fc.string()), { maxLength: 12 });
  fc.assert(
    fc.property(source, (parts) => expectHarmless(parts.join(''))),
    { seed: 1, numRuns: 1000 },
  );
});
