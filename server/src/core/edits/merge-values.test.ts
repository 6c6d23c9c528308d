import { mergeValues } from './merge-values';

const merge = (base, mine, theirs) =>
  mergeValues([], { base, mine, theirs }, (path) => `clash at ${path.join('/')}`);

test.each([
  ['two additions', 'ab', 'abm', 'abt', 'abtm'],
  ['the same addition', 'ab', 'abx', 'abxt', 'abxt'],
  ['a removal and an addition', 'abc', 'ac', 'abct', 'act'],
  ['an addition in the middle', 'abc', 'ambc', 'ab', 'amb'],
  ['my order and their addition', 'abc', 'cab', 'abct', 'cabt'],
  ['their order and my addition', 'abc', 'abcm', 'cab', 'cabm'],
])('in a list, %s both stand', (_what, base, mine, theirs, merged) => {
  expect(merge([...base], [...mine], [...theirs])).toEqual([...merged]);
});

test('an item that one removed and the other changed is a clash', () => {
  const question = { id: 'q', label: 'Diet', required: false };
  expect(merge([question], [], [{ ...question, required: true }])).toEqual(['clash at Diet']);
});

test('a base of the wrong shape loses nothing', () => {
  expect(merge(7, ['m'], ['t'])).toEqual(['t', 'm']);
  expect(merge([], { a: 1 }, { a: 2 })).toEqual({ a: 'clash at a' });
});
