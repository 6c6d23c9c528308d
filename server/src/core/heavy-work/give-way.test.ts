import { performance } from 'node:perf_hooks';
import { giveWay } from './give-way';

/** Each look at the event loop finds it as busy as the next of `shares`, and takes 10 ms. */
function loopIs(shares: number[]) {
  let looks = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => looks * 10);
  jest
    .spyOn(performance, 'eventLoopUtilization')
    .mockImplementation((before) => ({ utilization: before ? shares[looks++] : 0 }) as never);
  return () => looks;
}

afterEach(() => jest.restoreAllMocks());

test.each([
  ['goes on at once when nobody else is there', [0, 1], 1],
  ['waits until the requests are through', [1, 0.9, 0.1, 1], 3],
  ['still gets its turn under endless requests', Array(100).fill(1), 5],
])('long work %s', async (_title, shares, looks) => {
  const countLooks = loopIs(shares);
  await giveWay();
  expect(countLooks()).toBe(looks);
});
