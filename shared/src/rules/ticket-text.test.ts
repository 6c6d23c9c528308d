import fc from 'fast-check';
import { readTicketText, writeTicketText } from './ticket-text';

const eventIds = fc.stringMatching(/^[0-9a-f]{24}$/);
const codes = fc.stringMatching(/^[0-9a-f]{32}$/);

test('a ticket’s text reads back, however a scanner passes on its line break', () => {
  fc.assert(
    fc.property(eventIds, codes, fc.constantFrom('\n', '\r\n', ' ', ''), (eventId, code, gap) => {
      const scanned = writeTicketText(eventId, code).replace('\n', gap);
      expect(readTicketText(scanned)).toEqual({ eventId, code });
    }),
    { seed: 1 },
  );
});

test('a code may be typed in capitals and in groups', () => {
  fc.assert(
    fc.property(codes, fc.constantFrom(' ', '-'), (code, gap) => {
      expect(readTicketText(code.toUpperCase().match(/.{4}/g).join(gap))).toEqual({ code });
    }),
    { seed: 1 },
  );
});

test('other text is no ticket, and neither is a code of the wrong length', () => {
  const nearMisses = codes.chain((code) =>
    fc.constantFrom(code.slice(1), `${code}0`, `https://example.com/${code}`),
  );
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl(), nearMisses), (text) => {
      expect(readTicketText(text)).toBeUndefined();
    }),
    { seed: 1 },
  );
});
