import { groupArrivals } from './group-arrivals';

const group = (timeZone, ...times) =>
  groupArrivals(
    times.map((at) => ({ at, count: 2 })),
    timeZone,
  );

test('bars follow the club’s clocks past midnight, and a quiet spell stays visible', () => {
  const { points } = group(
    'Asia/Kuwait',
    '2027-03-01T22:01Z',
    '2027-03-01T22:04Z',
    '2027-03-01T22:10Z',
  );
  expect(points.slice(0, 3)).toEqual([
    { label: '1:00 AM', fullLabel: 'Mar 2, 2027, 1:00 AM', value: 4 },
    { label: '1:05 AM', fullLabel: 'Mar 2, 2027, 1:05 AM', value: 0 },
    { label: '1:10 AM', fullLabel: 'Mar 2, 2027, 1:10 AM', value: 2 },
  ]);
});

test('hourly bars start on the hour where the zone is half an hour off', () => {
  const { period, points } = group('Asia/Kolkata', '2027-03-01T04:00Z', '2027-03-02T04:00Z');
  expect([period, points[0].label]).toEqual(['60 minutes', '9:00 AM']);
});

test('a phone that thought it was 1970 costs no arrival and adds few bars', () => {
  const { points } = group('Asia/Kuwait', '1970-01-01T00:00Z', '2027-03-01T15:00Z');
  expect(points.length).toBeLessThan(40);
  expect(points.reduce((sum, { value }) => sum + value, 0)).toBe(4);
});
