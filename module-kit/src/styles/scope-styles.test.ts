import { scopeStyles } from './scope-styles';

const QUIZ = '[data-module="quiz"]';
const OWN = `:where(${QUIZ} :not([data-module], ${QUIZ} [data-module] *), ${QUIZ} ${QUIZ} :not([data-module], ${QUIZ} ${QUIZ} [data-module] *))`;

/** With short stand-ins for the long conditions. */
const scope = async (css, file) =>
  (await scopeStyles(css, file, 'quiz')).replaceAll(OWN, '§').replaceAll(`:where(${QUIZ})`, 'ROOT');

test.each([
  ['h1, .title > a:hover', 'h1§, .title > a:hover§'],
  ['*, ::before, a:after', '*§, §::before, a§:after'],
  ['p ::selection', 'p §::selection'],
  [':root, html, BODY.dark', ':root ROOT, html ROOT, BODY.dark ROOT'],
  [':where(html, body)', ':where(html, body) ROOT'],
  ['html[dir="rtl"] .body', 'html[dir="rtl"] .body§'],
  ['.body, #html', '.body§, #html§'],
  ['body:has(.stage)', 'body:has(.stage) ROOT'],
])('in a plain file, %s becomes %s', async (selector, scoped) => {
  expect(await scope(`${selector} {}`, 'plain.css')).toBe(`${scoped} {}`);
});

test.each([
  ['.card, p .card::after, .card > *, .card ~ p', '.card, p .card::after, .card > *, .card ~ p'],
  [':is(.card, .row)', ':is(.card, .row)'],
  [':is(.card, p)', ':is(.card, p)§'],
  ['h1, :not(.card), li:has(.card)', 'h1§, :not(.card)§, li:has(.card)§'],
  ['.card h2', '.card h2:where(:not(.card [data-module] *))'],
  [':is(.card p) b', ':is(.card p) b:where(:not(.card [data-module] *))'],
  ['.card :global .a', '.card :global(.a):where(:not(.card [data-module] *))'],
  [':global(.a .b::before)', ':global(.a) :global(.b)§::before'],
  [':global .a :local(.card)', ':global(.a) .card'],
  [':global(body), :root', 'body ROOT, :root ROOT'],
  ['body:has(.stage) *', 'body:has(.stage) *'],
  [':export', ':export'],
])('in a CSS Module, %s becomes %s', async (selector, scoped) => {
  expect(await scope(`${selector} {}`, 'own.module.css')).toBe(`${scoped} {}`);
});

test('nested rules are judged whole', async () => {
  const css = '[dir="rtl"] { @media print { p { top: 0 } } }';
  expect(await scope(css, 'plain.css')).toMatch(/^ *@media print \{ ?\[dir="rtl"\] p§ \{/);
});

test('animations take the module’s name, also from another file or through a property', async () => {
  const css = (own) =>
    `@keyframes ${own}spin { to { top: 0 } } @page { --turn: ${own}spin 1s; --other: fade; animation: 1s ease-in ${own}spin infinite, ${own}fade steps(2, end), var(--turn, ${own}spin) }`;
  expect(await scope(css(''), 'plain.css')).toBe(css('quiz_'));
  expect(await scope('@keyframes :global(spin) {} @keyframes pop {}', 'own.module.css')).toBe(
    '@keyframes :global(quiz_spin) {} @keyframes pop {}',
  );
});
