import fc from 'fast-check';
import { isEmail, normaliseEmail } from './email';

const SEEDED = { seed: 1 };

test('case and surrounding space never make another address', () => {
  const typedAddress = fc
    .emailAddress()
    .chain((address) => fc.tuple(fc.constant(address), fc.mixedCase(fc.constant(address))));
  fc.assert(
    fc.property(typedAddress, fc.constantFrom('', ' ', '\t', '\n'), ([address, mixed], space) => {
      expect(normaliseEmail(space + mixed + space)).toBe(address);
      expect(isEmail(space + mixed + space)).toBe(address.length <= 254);
    }),
    SEEDED,
  );
});

test('an address holds nothing that could add a header or a recipient', () => {
  const stray = fc.constantFrom(...'\r\n ,;:<>"()@\0');
  fc.assert(
    fc.property(fc.emailAddress(), stray, fc.nat(), (address, character, position) => {
      const at = 1 + (position % (address.length - 1));
      expect(isEmail(address.slice(0, at) + character + address.slice(at))).toBe(false);
    }),
    SEEDED,
  );
});

test('an address copied out of Arabic text loses its invisible direction marks', () => {
  expect(normaliseEmail('\u202a sara@example.edu\u200f\u202c')).toBe('sara@example.edu');
});

test.each([
  '',
  'sara',
  'sara@example',
  '@example.edu',
  'sara@example..edu',
  'sara@-example.edu',
  'sara..ali@example.edu',
  'sara.@example.edu',
  `${'x'.repeat(243)}@example.edu`,
])('%j is no address', (typed) => {
  expect(isEmail(typed)).toBe(false);
});
