import fc from 'fast-check';
import { foldForSearch, searchWords } from './search';

const finds = (search, text) =>
  searchWords(search).every((word) => foldForSearch(text).includes(word));

test.each([
  ['احمد الصباح', 'أحمد محمد الصباح'],
  ['الصباح احمد', 'أحمد محمد الصباح'],
  ['محمد', 'مُحَمَّد'],
  ['محمد', 'محـــمد'],
  ['\u200fفاطمه', 'فاطمة'],
  ['ليلي ايمان', 'إيمان ليلى'],
  ['علي كريم', 'علی کریم'],
  ['علاء', 'ﻋﻼ'],
  ['٢٠٢٤', 's2024@example.edu'],
  ['JOSE muller', 'José Müller'],
  ['isik', 'IŞIK ışık'],
  ['lukasz strauss', 'Łukasz Strauß'],
  ["o'neil", 'O’Neil'],
  ['ΟΔΥΣ', 'Οδυσσέας'],
])('%s finds %s', (search, text) => {
  expect(finds(search, text)).toBe(true);
});

test('every word must be found', () => {
  expect(finds('احمد الكندري', 'أحمد محمد الصباح')).toBe(false);
});

test('any text is found by its own words, backwards', () => {
  const words = fc.array(fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(words, (typed) => finds([...typed].reverse().join(' '), typed.join(' '))),
    { seed: 1 },
  );
});
