import fc from 'fast-check';
import { createNameFinder } from './find-by-name';

const find = (names, search) =>
  createNameFinder()(
    names.map((name) => ({ name })),
    search,
  ).map(({ name }) => name);

test.each([
  ['احمد الصباح', 'أحمد محمد الصباح'],
  ['فاطمه', 'فَاطِمَة'],
  ['عبدالله', 'عبد الله'],
  ['عبد الله', 'عبدالله'],
  ['NUNEZ jose', 'José Núñez'],
  ['alsabah', 'Sara Al-Sabah'],
  ['al-sabah', 'Sara Al Sabah'],
  ['obrien', 'Pat O’Brien'],
  ['(sam', 'Sam (guest)'],
])('a search for %s finds %s', (search, name) => {
  expect(find(['Omar Ali', name], search)).toEqual([name]);
});

test('names that start as typed come first, and a blank search finds nobody', () => {
  const names = ['Khalid Omar', 'Omar Ali', 'Ali Omar'];
  expect(find(names, 'ali')).toEqual(['Ali Omar', 'Omar Ali', 'Khalid Omar']);
  expect(find(names, ' - ')).toEqual([]);
});

test('a name is found by its own words in any order', () => {
  const words = fc.array(fc.stringMatching(/^[a-zA-Zéßأإحمدةى]{1,8}$/), { minLength: 1 });
  fc.assert(
    fc.property(words, (parts) => {
      const name = parts.join(' ');
      expect(find([name], parts.toReversed().join('  '))).toEqual([name]);
    }),
    { seed: 5 },
  );
});
