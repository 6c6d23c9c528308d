import { paceMaking } from './pace-making';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('those who ask while a page rests share one reading, begun after the last of them', async () => {
  const pace = paceMaking();
  let seats = 3;
  const read = jest.fn(async () => seats);
  pace.noteMaking('event');

  const first = pace.afterRest('event', read);
  seats = 2;
  const second = pace.afterRest('event', read);
  expect(await pace.afterRest('another', async () => 'at once')).toBe('at once');
  jest.runAllTimers();

  expect([await first, await second, read.mock.calls.length]).toEqual([2, 2, 1]);
  seats = 1;
  expect(await pace.afterRest('event', read)).toBe(1);
});

test('a crowd ends the rest', async () => {
  const pace = paceMaking();
  pace.noteMaking('event');
  const page = pace.afterRest('event', async () => 'made');
  for (let count = 0; count < 40; count++) pace.noteVisitor('event');
  expect(await page).toBe('made');
});
