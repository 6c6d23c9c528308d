import { setImmediate as nextTurn } from 'node:timers/promises';
import { Unavailable, DATABASE_OUT } from '../http/unavailable';
import { say } from '../refusals/wording';
import type { Site } from '../site';
import { inBatches } from './in-batches';

const site = {} as Site;

/** Doubles numbers, in batches that end only when the test says so. */
function createDoubler() {
  const batches: { items: number[]; key: string; end(error?: Error): void }[] = [];
  const double = inBatches(
    (_site, items: number[], key) =>
      new Promise<number[]>((resolve, reject) => {
        const end = (error?: Error) => (error ? reject(error) : resolve(items.map((n) => n * 2)));
        batches.push({ items, key, end });
      }),
  );
  async function begun(count: number) {
    while (batches.length < count) await nextTurn();
    return batches[count - 1];
  }
  return { double, begun };
}

test('items that arrive together share a batch, and a latecomer waits for the next', async () => {
  const { double, begun } = createDoubler();
  const early = Promise.all([double(site, 1), double(site, 2)]);
  const first = await begun(1);
  const late = double(site, 3);
  first.end();
  expect(await early).toEqual([2, 4]);

  const second = await begun(2);
  second.end();
  expect([first.items, second.items, await late]).toEqual([[1, 2], [3], 6]);
});

test('keys and sites neither share a batch nor wait for each other', async () => {
  const { double, begun } = createDoubler();
  void [double(site, 1, 'a'), double(site, 2, 'b'), double({} as Site, 3, 'a')];
  expect([await begun(1), await begun(2), await begun(3)]).toMatchObject([
    { key: 'a', items: [1] },
    { key: 'b', items: [2] },
    { key: 'a', items: [3] },
  ]);
});

test('a failure is its batch’s alone, and an outage that of everybody who waits', async () => {
  const { double, begun } = createDoubler();
  const ask = (n: number) => double(site, n).catch(({ message }) => message);
  const answers = [ask(1)];
  const first = await begun(1);
  answers.push(ask(2));
  first.end(new Error('bug'));
  const second = await begun(2);
  answers.push(ask(3));
  second.end(new Unavailable(DATABASE_OUT));
  expect(await Promise.all(answers)).toEqual(['bug', say(DATABASE_OUT), say(DATABASE_OUT)]);

  const healed = ask(4);
  (await begun(3)).end();
  expect(await healed).toBe(8);
});
