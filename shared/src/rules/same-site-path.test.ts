import fc from 'fast-check';
import { sameSitePath } from './same-site-path';

test('a path of this site is kept whole', () => {
  expect(sameSitePath('/eventDetails?id=7#top')).toBe('/eventDetails?id=7#top');
});

test.each([
  null,
  '',
  'https://example.com',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  'javascript:alert(1)',
  '//',
])('%j leads home', (wanted) => expect(sameSitePath(wanted)).toBe('/'));

test('nothing leads off the site', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '\t',
    '@',
    ':',
    '%2f',
    'example.com',
    '?',
    '#',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(new URL(sameSitePath(pieces.join('')), location.href).origin).toBe(location.origin);
    }),
    { seed: 1, numRuns: 500 },
  );
});
