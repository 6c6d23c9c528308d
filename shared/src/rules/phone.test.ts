import fc from 'fast-check';
import { countPhoneDigits, tidyPhone } from './phone';

const SEEDED = { seed: 1 };
// ASCII, Arabic, Persian, Devanagari, full-width, and a set that follows straight on from another.
const zero = fc.constantFrom(0x30, 0x660, 0x6f0, 0x966, 0xff10, 0x1d7d8);
const gap = fc.constantFrom('', ' ', '\u00a0', '-', '–', '(', ')', '.', '\u200f');
const number = fc.stringMatching(/^[1-9]\d{6,13}$/);

test('a number is read the same in any script and with any punctuation', () => {
  const gaps = fc.array(gap, { minLength: 14, maxLength: 14 });
  const prefix = fc.constantFrom('', '+', '00', '٠٠');
  fc.assert(
    fc.property(prefix, number, zero, gaps, (typedPrefix, digits, typedZero, typedGaps) => {
      const typed = [...digits].map(
        (digit, at) => typedGaps[at] + String.fromCodePoint(typedZero + Number(digit)),
      );
      expect(tidyPhone(typedPrefix + typed.join(''))).toBe(typedPrefix ? `+${digits}` : digits);
    }),
    SEEDED,
  );
});

test('a letter or a second plus anywhere makes it no number', () => {
  fc.assert(
    fc.property(
      number,
      fc.nat(14),
      fc.constantFrom('x', 'E', 'ع', '+', '='),
      (digits, at, stray) => {
        expect(tidyPhone(`+${digits.slice(0, at)}${stray}${digits.slice(at)}`)).toBeUndefined();
      },
    ),
    SEEDED,
  );
});

test.each(['', ' ', '+', '00', '()'])('%j is no number', (typed) => {
  expect(tidyPhone(typed)).toBeUndefined();
});

test('a local number’s length includes the club’s calling code', () => {
  expect(countPhoneDigits('51234567', '965')).toBe(11);
  expect(countPhoneDigits('+96551234567', '965')).toBe(11);
});
