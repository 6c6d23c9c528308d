import { formatDate, formatDateTime, toWallTime } from './dates';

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
