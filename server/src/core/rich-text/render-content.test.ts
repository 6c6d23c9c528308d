import fc from 'fast-check';
import { renderContent } from './render-content';

const html = (source: string) =>
  renderContent(source)
    .content.replace(/ (dir|rel|tabindex|loading)="[^"]*"/g, '')
    .replace(/>\s*\n\s*</g, '><');

test.each([
  ['plain text keeps its line breaks', 'one\ntwo\n\nthree', '<p>one<br />two</p><p>three</p>'],
  ['an indented paragraph is not code', 'one\n\n    two', '<p>one</p><p>two</p>'],
  [
    'angle brackets in prose stay',
    'List<String> & a < b',
    '<p>List&lt;String&gt; &amp; a &lt; b</p>',
  ],
  [
    'Markdown is formatted',
    '## Hi\n- *a*\n- [x] b',
    '<h2>Hi</h2><ul><li><em>a</em></li><li>☑ b</li></ul>',
  ],
  [
    'fenced HTML is shown',
    '```html\n<p>a</p>\n```',
    '<pre><code class="language-html">&lt;p&gt;a&lt;/p&gt;\n</code></pre>',
  ],
  [
    'indented HTML is not code',
    '    <ul>\n        <li>*a*</li>\n\n        <li>b</li>\n    </ul>',
    '<ul><li>*a*</li><li>b</li></ul>',
  ],
  [
    'preformatted HTML keeps its blank lines',
    '<div>\n<pre>a\n\n  b</pre>\n</div>',
    '<div><pre>a\n\n  b</pre></div>',
  ],
  [
    'Markdown works between HTML',
    '<details>\n\n**a**\n\n</details>',
    '<details><p><strong>a</strong></p></details>',
  ],
  [
    'a whole page gives its body',
    '<html><head><title>T</title></head><body><main>a</main></body></html>',
    '<div>a</div>',
  ],
  [
    'an outside image becomes a link',
    '![Cat](https://example.com/c.png) ok',
    '<p><a href="https://example.com/c.png">Cat</a> ok</p>',
  ],
  [
    'a linked outside image keeps its link',
    '[![Cat](https://example.com/c.png)](/blogs)',
    '<p><a href="/blogs"><span>Cat</span></a></p>',
  ],
  [
    'the site’s own picture shows',
    '![Us](/uploads/blogImages/a.png)',
    '<p><img src="/uploads/blogImages/a.png" alt="Us" /></p>',
  ],
])('%s', (_title, source, expected) => {
  expect(html(source)).toBe(expected);
});

test.each([
  ...'style script textarea title xmp noscript iframe svg math template option form font html table details h1 a b'
    .split(' ')
    .map((name) => `Today we met the <${name}> tag.`),
  '<style> is a tag.',
  '<script>go()</script>',
  '<iframe src="/admin"></iframe>',
  'Start with <!DOCTYPE html> or <?php and <!-- a note',
  'If a<b and c>d, stop.',
  'Doors 5~6 pm, talks 7~8 pm.',
  'About ~5 or 6~ of them',
  '2*3*4 seats',
  '[Time]: 6pm',
  '[Slides]: https://example.com/slides',
  '[^1]: Ibid.',
])('%s is shown as typed, and the post goes on', (typed) => {
  const { text, content } = renderContent(`${typed}\n\nThe **end**.`);
  expect(text).toBe(`${typed}\nThe end.`);
  expect(content).toMatch(/<p dir="auto">The <strong>end<\/strong>.<\/p>$/);
});

test.each([
  ['<div>The <style> tag</div><p>Next</p>', '<div>The &lt;style&gt; tag</div><p>Next</p>'],
  ['<code><textarea></code> next', '<p><code>&lt;textarea&gt;</code> next</p>'],
  ['<div>a <!-- b</div>\n\nc', '<div>a &lt;!-- b</div><p>c</p>'],
  [
    'a <b> b </b> ~~c~~ <font color=red>d</font><br> e',
    '<p>a <b> b </b> <del>c</del> d<br /> e</p>',
  ],
  ['See [Time]\n\n[Time]: 6pm', '<p>See [Time]</p><p>[Time]: 6pm</p>'],
  ['[Go][1]\n\n[1]: www.example.com', '<p><a href="https://www.example.com">Go</a></p>'],
])('%j is %s', (source, expected) => {
  expect(html(source)).toBe(expected);
});

test.each([
  ['[Sign up](www.robotics.example/join)', 'https://www.robotics.example/join'],
  ['<a href="forms.example/a?b=1">Form</a>', 'https://forms.example/a?b=1'],
  ['[Write](club@example.edu)', 'mailto:club@example.edu'],
  ['[the desk](tel:+96551234567)', 'tel:+96551234567'],
  ['[Feed](/feed.xml)', '/feed.xml'],
  [
    '<iframe width="560" src="https://www.youtube.com/embed/a-b_c?si=1" allowfullscreen></iframe>',
    'https://www.youtube.com/watch?v=a-b_c',
  ],
  ['<div><iframe src="//player.example/1"></iframe></div>', 'https://player.example/1'],
  ["Watch <embed src='https://example.com/a.mp4'>", 'https://example.com/a.mp4'],
  [
    '<video controls>\n<source src="https://example.com/a.mp4">\n<track>\n</video>',
    'https://example.com/a.mp4',
  ],
])('%j leads to %s', (source, address) => {
  const { content, text } = renderContent(`${source}\n\nNext`);
  expect(content.match(/href="[^"]*"/g)).toEqual([`href="${address}"`]);
  expect(text).toMatch(/^[^<]+\nNext$/);
});

test.each([
  ['<a href="#n1">1</a>\n\n<ol><li id="n1">Note</li></ol>', 'n1'],
  ['[Up](#root) <a name="root"></a>', 'root'],
  ['[Go](#first-steps)\n\n## First steps!', 'first-steps'],
  ['[اذهب](#المقدمة)\n\n## المقدمة', 'المقدمة'],
])('%j jumps to an id that no page has, in its opening too', (source, name) => {
  const { content, opening } = renderContent(`${source}\n\n${'word '.repeat(400)}`);
  for (const shown of [content, opening]) {
    expect(shown).toContain(` href="#user-content-${name}"`);
    expect(shown).toContain(` id="user-content-${name}"`);
  }
});

test.each([
  ['Python هي لغة برمجة', '<p dir="rtl">Python هي لغة برمجة</p>'],
  ['مرحبا means hello there', '<p dir="ltr">مرحبا means hello there</p>'],
  ['`foo(a, b, c);` دالة', '<p dir="auto"><code dir="ltr">foo(a, b, c);</code> دالة</p>'],
  ['- Git أداة مهمة جدا', '<ul dir="rtl"><li>Git أداة مهمة جدا</li></ul>'],
  ['<p dir="LTR">نص عربي</p>', '<p dir="ltr">نص عربي</p>'],
  ['<div dir="rtl"><p>Plain words</p></div>', '<div dir="rtl"><p dir="rtl">Plain words</p></div>'],
])('%s follows most of its words, or its writer', (source, expected) => {
  expect(renderContent(source).content.replaceAll('\n', '')).toBe(expected);
});

test('each block finds its own direction, and a list finds one for all its items', () => {
  expect(renderContent('# عنوان\n\nText\n\n- بند').content.replaceAll('\n', '')).toBe(
    '<h1 dir="auto">عنوان</h1><p dir="auto">Text</p><ul dir="auto"><li>بند</li></ul>',
  );
});

test('the text is what a reader sees', () => {
  const { text, wordCount } = renderContent(
    '<h2>R&amp;D</h2><p>un<b>broken</b> &amp;lt;</p><!-- x y -->',
  );
  expect([text, wordCount]).toEqual(['R&D\nunbroken &lt;', 3]);
});

test('an opening is the start of the text in whole words, with every tag closed', () => {
  const piece = fc.constantFrom(
    'word ',
    'كلمة\n',
    'a<b>b</b>c ',
    '&amp; ',
    '👩‍👩‍👧 ',
    '\n\n- item ',
    '**two words** ',
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 200, maxLength: 500, size: 'max' }), (pieces) => {
      const { text, opening, openingText, hasMore } = renderContent(pieces.join(''));
      const [words, shown] = [text.split(/\s/), openingText.split(/\s/)];
      expect(shown).toEqual(words.slice(0, 300));
      expect(hasMore).toBe(words.length > 300 ? 1 : 0);
      expect(opening.match(/<(?!br|\/)/g)?.length).toBe(opening.match(/<\//g)?.length);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('an opening of text without spaces is short too, and cuts no character', () => {
  const { openingText } = renderContent(`x${'👩‍👩‍👧'.repeat(10_000)}`);
  expect(openingText.length).toBeLessThan(30_000);
  expect(openingText.replaceAll('👩‍👩‍👧', '')).toBe('x');
});

test.each([
  ['blocks', '<div>'],
  ['blocks with text and blank lines', '<div>x\n\n'],
  ['inline tags', '<b>'],
])('%s nested more than 5,000 deep are refused for that', (_title, opening) => {
  expect(() => renderContent(opening.repeat(5001))).toThrow(
    /more than 5,000 deep.* never closed\.$/,
  );
});

test.each([
  ['many closed tags', '<div><b>word</b></div>', 10_001],
  ['tags that need no closing', '<p>word<br>\n', 10_001],
  ['tags left open on every line', '<p><font><b>word\n', 1000],
])('%s are not too deep', (_title, line, count) => {
  expect(renderContent(line.repeat(count)).wordCount).toBe(count);
});

test.each([
  ['quotes', '> ', ''],
  ['lists', '- ', ''],
  ['strong words', '**a ', ' a**'],
])('%s can nest 32 deep, and no more', (_title, opening, closing) => {
  const nested = (depth) => `${opening.repeat(depth)}core${closing.repeat(depth)}`;
  expect(renderContent(nested(32)).text).toContain('core');
  expect(() => renderContent(nested(33))).toThrow('more than 32 deep');
});

test('a block that closes is still taken whole after one that never does', () => {
  const { content } = renderContent('<div>open\n\n<div>a\n\n*b*</div>\n\n*c*');
  expect(content).toContain('*b*');
  expect(content).toContain('<em>c</em>');
});
