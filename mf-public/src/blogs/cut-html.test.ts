import { cutHtml } from './cut-html';

test.each([
  ['<h2>Plan</h2><pre>a\n  b c</pre><p>d</p>', 'Plan\na b', '<h2>Plan</h2><pre>a\n  b...</pre>'],
  ['<ul><li>un<b>tie</b> it</li><li>go</li></ul>', 'untie', '<ul><li>un<b>tie...</b></li></ul>'],
  ['<p>&lt;b&gt; 👩‍💻 more</p>', '<b> 👩‍💻', '<p>&lt;b&gt; 👩‍💻...</p>'],
  ['<hr>', '', '<hr>...'],
])('%j keeps its form when cut after %j', (html, start, cut) => {
  expect(cutHtml(html, start)).toBe(cut);
});
