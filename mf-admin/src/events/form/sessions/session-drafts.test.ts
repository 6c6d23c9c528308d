import { toWallTime } from '@foyer-club/shared/rules';
import { isSkipped } from '../wall-times';
import { draftOfSession, NO_SCHEDULE, sessionsOf, sessionsUpload } from './session-drafts';

const LONDON = 'Europe/London';

test('six Tuesdays keep their wall time while the clocks go forward', () => {
  const sessions = sessionsOf({
    ...NO_SCHEDULE,
    date: '2027-03-09T22:00',
    endDate: '2027-03-10T00:30',
    repeat: 'weekly',
  });
  const instants = ['03-09T22', '03-16T22', '03-23T22', '03-30T21', '04-06T21', '04-13T21'];
  expect(sessions.map(({ date }) => date)).toEqual(
    instants.map((at) => toWallTime(`2027-${at}:00Z`, LONDON)),
  );
  expect(sessions.at(-1)).toMatchObject({ name: 'Week 6', endDate: '2027-04-14T00:30' });
});

test.each([
  ['daily', 'Day 3', '2028-03-01T09:00'],
  ['fortnightly', 'Session 3', '2028-03-27T09:00'],
])('%s counts the leap day', (repeat, name, date) => {
  const sessions = sessionsOf({
    ...NO_SCHEDULE,
    date: '2028-02-28T09:00',
    repeat,
    sessionCount: '٣',
  });
  expect(sessions.at(-1)).toMatchObject({ name, date, endDate: '' });
});

test.each([
  [LONDON, '2027-03-28T00:59', false],
  [LONDON, '2027-03-28T01:00', true],
  [LONDON, '2027-03-28T02:00', false],
  [LONDON, '2027-10-31T01:30', false],
  ['Australia/Lord_Howe', '2027-10-03T02:15', true],
  ['America/Santiago', '2027-09-05T00:30', true],
  [LONDON, '0020-03-28T01:00', false],
])('in %s, %s is skipped: %s', (zone, time, skipped) => {
  expect(isSkipped(time, zone)).toBe(skipped);
});

test('an untouched session keeps its instants, and an emptied end means three hours', () => {
  // The second 1:30 of that night.
  const saved = {
    id: 's',
    name: 'Late',
    date: '2027-10-31T01:30:00.000Z',
    endDate: '2027-10-31T02:30:00.000Z',
  };
  const draft = draftOfSession(saved, LONDON);
  expect(JSON.parse(sessionsUpload([draft, { ...draft, endDate: '' }], LONDON))).toEqual([
    saved,
    { ...saved, date: '2027-10-31T01:30', endDate: '2027-10-31T04:30' },
  ]);
});
