import { inTurn } from './in-turn';

let log: string[];
beforeEach(() => {
  jest.useFakeTimers();
  log = [];
});
afterEach(() => jest.useRealTimers());

/** Work that lasts `seconds`, and stops when it is told to, unless it is `deaf`. */
const send = (sender: string, seconds: number, { deaf = false } = {}) =>
  inTurn(sender, async (interrupted) => {
    log.push(`${sender} begins`);
    await new Promise((resolve, reject) => {
      setTimeout(resolve, seconds * 1000);
      if (!deaf) interrupted.onabort = () => reject(interrupted.reason);
    });
    log.push(`${sender} ends`);
  });
const pass = (seconds: number) => jest.advanceTimersByTimeAsync(seconds * 1000);
const ends = () => log.filter((line) => line.endsWith('ends')).map((line) => line[0]);

test('one sender’s pile does not stand before another’s single piece', async () => {
  for (const sender of 'aaabc') void send(sender, 1);
  await pass(5);
  expect(ends().join('')).toBe('abcaa');
});

test('slow work steps aside for somebody else, and is then done again', async () => {
  void send('a', 25);
  void send('b', 1);
  await pass(3);
  expect(log).toEqual(['a begins', 'b begins', 'b ends', 'a begins']);
  await pass(25);
  expect(ends()).toEqual(['b', 'a']);
});

test('slow senders do not interrupt each other for ever, nor themselves', async () => {
  for (const sender of 'aab') void send(sender, 10);
  await pass(32);
  expect(ends().join('')).toBe('baa');
});

test('work that cannot stop keeps its turn, so that two never hold memory together', async () => {
  void send('a', 10, { deaf: true });
  void send('b', 1);
  await pass(11);
  expect(log).toEqual(['a begins', 'a ends', 'b begins', 'b ends']);
});

test('work that has stepped aside five times is refused as busy', async () => {
  const slow = send('a', 25).catch((error) => error);
  for (let round = 0; round < 5; round++) {
    void send('b', 1);
    await pass(3);
  }
  expect(ends().join('')).toBe('bbbbb');
  expect(await slow).toMatchObject({ status: 503, reason: { code: 'too_busy_for_slow_work' } });
});
