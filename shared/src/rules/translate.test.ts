import { formatDateTime, formatList, formatPrice, plural, t } from '.';
import { inLanguage, languageOf } from './internal';

const catalog = {
  'Delete {title}?': 'حذف {title}؟',
  Open: 'مفتوحة',
  'verb\x04Open': 'فتح',
  '{date}, {time}': '{date}، {time}',
  '{count} seat': ['لا مقاعد', 'مقعد', 'مقعدان', '{count} مقاعد', '{count} مقعدًا', '{count} مقعد'],
};
const inArabic = (work, digits = 'latn') => inLanguage(languageOf('ar', digits, catalog), work);
const seats = (count) => plural(count, '{count} seat', '{count} seats');

test('English needs no catalog, and is what a catalog’s gaps show', () => {
  expect([0, 1, 1200].map(seats)).toEqual(['0 seats', '1 seat', '1200 seats']);
  expect(inArabic(() => t('Not there'))).toBe('Not there');
});

test('Arabic has six plural forms, in the digits that are named', () => {
  expect(inArabic(() => [0, 1, 2, 103, 11, 100].map(seats))).toEqual([
    'لا مقاعد',
    'مقعد',
    'مقعدان',
    '103 مقاعد',
    '11 مقعدًا',
    '100 مقعد',
  ]);
  expect(inArabic(() => seats(3), 'arab')).toBe('٣ مقاعد');
});

test('a context picks a meaning', () => {
  expect(inArabic(() => [t('Open'), t('Open', { context: 'verb' })])).toEqual(['مفتوحة', 'فتح']);
});

test('a value stays text', () => {
  const title = String.raw`{title} $& C:\x41 <0/>`;
  expect(t('Delete {title}?', { title })).toBe(`Delete ${title}?`);
});

test('a value that is not plain Arabic keeps its own direction', () => {
  const ask = (title) => inArabic(() => t('Delete {title}?', { title }));
  expect(ask('C++')).toBe('حذف \u2068C++\u2069؟');
  expect(ask('ورشة 2')).toBe('حذف ورشة 2؟');
});

test('dates are Gregorian, and prices and lists are the language’s own', () => {
  expect(inArabic(() => formatDateTime('2027-03-02T15:00Z', 'Asia/Kuwait'))).toMatch(
    /^2 مارس 2027، \u2068?6:00 م/,
  );
  expect(inArabic(() => formatPrice(1.25, 'KWD'))).toMatch(/1\.250\u00a0د\.ك(?!\.)/);
  expect(inArabic(() => formatList(['أ', 'ب'], 'or'))).toBe('أ أو ب');
  expect(formatList(['a', 'b', 'c'])).toBe('a, b and c');
});
