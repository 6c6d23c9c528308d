import fc from 'fast-check';
import {
  currencyDecimals,
  formatPrice,
  parseDecimal,
  toMajorUnits,
  toMinorUnits,
  parsePrice,
} from './money';

const currencies = fc.constantFrom('KWD', 'EUR', 'JPY');
const minorAmounts = fc.integer({ min: 1, max: 1_000_000_000 });

test('1.250 is 1,250 fils, shown as KWD 1.250', () => {
  expect(toMinorUnits(parseDecimal('1.250'), 'KWD')).toBe(1250);
  expect(formatPrice(1.25, 'KWD')).toBe('KWD 1.250');
  expect(formatPrice(0, 'KWD')).toBe('Free');
});

test.each(['', '.', '1,250', '1e3', '0x10', 'Infinity', '1.2.3', 'KWD 1'])(
  '"%s" is not guessed to be a number',
  (typed) => expect(parseDecimal(typed)).toBeUndefined(),
);

test('any stored amount, shown and typed again, is the same amount', () => {
  fc.assert(
    fc.property(minorAmounts, currencies, (minor, currency) => {
      const shown = formatPrice(toMajorUnits(minor, currency), currency);
      expect(toMinorUnits(parseDecimal(shown.replace(/[^\d.]/g, '')), currency)).toBe(minor);
    }),
    { seed: 1 },
  );
});

test('an amount finer than its currency is refused, never rounded', () => {
  fc.assert(
    fc.property(
      minorAmounts,
      fc.integer({ min: 1, max: 9 }),
      currencies,
      (minor, extra, currency) => {
        const finer = Number(`${minor}${extra}e-${currencyDecimals(currency) + 1}`);
        expect(toMinorUnits(finer, currency)).toBeUndefined();
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['2,50', 2.5],
  ['٢،٥', 2.5],
  ['0,250', 0.25],
  ['1,250', undefined],
  ['1,250.50', undefined],
  ['1.250,50', undefined],
  ['1,2,3', undefined],
])('the price "%s" is %s', (typed, price) => expect(parsePrice(typed)).toBe(price));
