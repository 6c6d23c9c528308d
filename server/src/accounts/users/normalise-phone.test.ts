import fc from 'fast-check';
import { toInternational } from './normalise-phone';
import { findWrongLength } from './phone-length';

test.each([
  ['(5123)-4567', '965', '+96551234567'],
  ['965 5123 4567', '965', '+96551234567'],
  ['9651 2345', '965', '+96596512345'],
  ['+44 7700 900123', '965', '+447700900123'],
  ['07700 900123', '44', '+447700900123'],
  ['+44 (0)7700 900123', '44', '+447700900123'],
  ['1 202 555 0123', '1', '+12025550123'],
  ['9.66E+10', '965', undefined],
])('%s, typed in +%s, is %s', (typed, callingCode, stored) => {
  expect(toInternational(typed, callingCode)).toBe(stored);
});

test('every way of writing a Kuwaiti mobile number is stored alike', () => {
  const prefix = fc.constantFrom('', '+965', '00965 ', '(+965) ', '965');
  fc.assert(
    fc.property(prefix, fc.stringMatching(/^[569]\d{7}$/), (typedPrefix, local) => {
      expect(toInternational(typedPrefix + local, '965')).toBe(`+965${local}`);
    }),
    { seed: 1 },
  );
});

test.each(['+96522345678', '+96571234567', '+97141234567', '+447700900123', '+4930123456'])(
  'a landline, or a new range of the usual length, passes: %s',
  (phone) => expect(findWrongLength(phone)).toBeUndefined(),
);
