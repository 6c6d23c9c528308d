import { toWallTime } from '@foyer-club/shared/rules';
import fc from 'fast-check';
import { readInstant } from './read-instant';

const read = (typed, zone) => new Date(readInstant('date', typed, zone)).toISOString();

test.each([
  ['2027-03-01T18:00', 'Asia/Kuwait', '2027-03-01T15:00:00.000Z'],
  ['2027-03-01 18:00:30', 'Asia/Kuwait', '2027-03-01T15:00:30.000Z'],
  ['٢٠٢٧-٠٣-٠١T١٨:٠٠', 'Asia/Kuwait', '2027-03-01T15:00:00.000Z'],
  ['2027-03-01T18:00-05:00', 'Asia/Kuwait', '2027-03-01T23:00:00.000Z'],
  ['2027-07-01T18:00', 'Europe/London', '2027-07-01T17:00:00.000Z'],
])('%s in %s is %s', (typed, zone, instant) => expect(read(typed, zone)).toBe(instant));

test('a time that the clocks show twice is the earlier', () => {
  expect(read('2027-10-31T01:30', 'Europe/London')).toBe('2027-10-31T00:30:00.000Z');
});

test('a time that the clocks skip is refused by name', () => {
  expect(() => read('2027-03-28T01:30', 'Europe/London')).toThrow(
    '2027-03-28 01:30 does not exist in Europe/London: the clocks skip it',
  );
});

test.each([
  'soon',
  '01/03/2027 18:00',
  '2027-03-01',
  '2027-02-29T10:00',
  '2027-03-01T25:00',
  '0027-03-01T18:00',
])('"%s" is not a date and time', (typed) =>
  expect(() => read(typed, 'Asia/Kuwait')).toThrow('Date must be a valid date'),
);

test('the time that a form shows is read back as that time, in any zone', () => {
  const MINUTE = 60_000;
  const minutes = fc.integer({ min: Date.UTC(2000, 0) / MINUTE, max: Date.UTC(2040, 0) / MINUTE });
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  fc.assert(
    fc.property(minutes, zones, (minute, zone) => {
      const shown = toWallTime(minute * MINUTE, zone);
      const instant = readInstant('date', shown, zone);
      expect(toWallTime(instant, zone)).toBe(shown);
      expect(instant).toBeLessThanOrEqual(minute * MINUTE);
    }),
    { seed: 1, numRuns: 300 },
  );
});
