import { formatDate, formatDateTime, formatEventTime, toWallTime, fromWallTime } from './dates';

test('22:00 UTC on 1 March is 1:00 AM on 2 March in Kuwait', () => {
  const instant = '2027-03-01T22:00:00Z';
  expect(formatDateTime(instant, 'Asia/Kuwait')).toBe('March 2, 2027, 1:00 AM');
  expect(formatDate(instant, 'Asia/Kuwait', 'short')).toBe('Mar 2, 2027');
  expect(toWallTime(instant, 'Asia/Kuwait')).toBe('2027-03-02T01:00');
});

test('midnight is 12:00 AM on a page, and 00:00 in a form', () => {
  const instant = '2027-03-01T21:00:00Z';
  expect(formatDateTime(instant, 'Asia/Kuwait')).toBe('March 2, 2027, 12:00 AM');
  expect(toWallTime(instant, 'Asia/Kuwait')).toBe('2027-03-02T00:00');
});

test.each([
  ['06T09:00', '08T17:00', 'March 6, 2027, 9:00 AM – March 8, 2027, 5:00 PM'],
  ['06T20:00', '07T08:00', 'March 6, 2027, 8:00 PM – March 7, 2027, 8:00 AM'],
  ['06T22:00', '07T01:00', 'March 6, 2027, 10:00 PM'],
  ['06T01:00', '07T00:00', 'March 6, 2027, 1:00 AM'],
])('an event from %s to %s is shown as %s', (start, end, shown) => {
  const [date, endDate] = [`2027-03-${start}+03:00`, `2027-03-${end}+03:00`];
  expect(formatEventTime({ date, endDate }, 'Asia/Kuwait')).toBe(shown);
});

test('a wall time is read in the club’s zone, on both sides of a change of clocks', () => {
  expect(fromWallTime('2027-03-28T00:30', 'Europe/London')).toBe('2027-03-28T00:30:00.000Z');
  expect(fromWallTime('2027-03-28T02:30', 'Europe/London')).toBe('2027-03-28T01:30:00.000Z');
  expect(fromWallTime('2027-03-02', 'Asia/Kuwait')).toBe('2027-03-01T21:00:00.000Z');
  expect(fromWallTime('2027-03-28', 'Asia/Beirut')).toBe('2027-03-27T22:00:00.000Z');
  expect(fromWallTime('2027-10-31T01:30', 'Europe/London')).toBe('2027-10-31T00:30:00.000Z');
  expect(fromWallTime('2027-03-28T01:30', 'Europe/London')).toBeUndefined();
  expect(fromWallTime('2027-02-30T10:00', 'Asia/Kuwait')).toBeUndefined();
  expect(fromWallTime('soon', 'Asia/Kuwait')).toBeUndefined();
});
