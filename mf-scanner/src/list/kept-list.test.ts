import { listedTicket, listReply } from '@foyer-club/shared/internal/samples';
import { mergeList } from './kept-list';

const [SARA, OMAR, NOOR] = [
  listedTicket('a', 'Sara'),
  listedTicket('b', 'Omar'),
  listedTicket('c', 'Noor'),
];
const TRIP = { sentAt: 0, receivedAt: 20 };
const at = (time) => ({ serverTime: new Date(time).toISOString() });
const kept = mergeList(undefined, listReply([SARA, OMAR], at(60_010)), TRIP);

test('a list takes in new, changed and cancelled tickets', () => {
  const renamed = { ...SARA, name: 'Sarah' };
  const reply = listReply([renamed, NOOR], { full: false, removed: ['b'], cursor: '2' });
  expect(mergeList(kept, reply, TRIP)).toMatchObject({ cursor: '2', tickets: [renamed, NOOR] });
});

test('a full reply replaces the list, and an empty one leaves it alone', () => {
  expect(mergeList(kept, listReply([NOOR]), TRIP).tickets).toEqual([NOOR]);
  expect(mergeList(kept, listReply([], { full: false }), TRIP).tickets).toBe(kept.tickets);
});

test('the clock correction outlasts a slow reply, and follows a clock that was set', () => {
  const offsetAfter = (time, trip) => mergeList(kept, listReply([], at(time)), trip).clockOffsetMs;
  expect(kept.clockOffsetMs).toBe(59_990);
  expect(offsetAfter(61_010, { sentAt: 1000, receivedAt: 9000 })).toBe(59_990);
  expect(offsetAfter(61_010, { sentAt: 61_000, receivedAt: 61_020 })).toBe(10);
});
