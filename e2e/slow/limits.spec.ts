import { expect } from '@playwright/test';
import { ACCEPTED, COSTLIEST, largestModule, REFUSED } from '../support/limits/cases';
import { test } from '../support/limits/watched-site';

test.describe.configure({ mode: 'default', timeout: 15 * 60_000 });

for (const [what, status, make] of COSTLIEST) {
  test(`${what} fits in memory, two at once`, async ({ site }) => {
    const call = await make();
    for (const reply of await Promise.all([site.send(call), site.send(call)])) {
      expect(reply.status, reply.body.message).toBe(status);
    }
  });
}

test('every bomb and everything at a limit fits in memory, all at once', async ({ site }) => {
  const calls = [largestModule()];
  for (const row of [...REFUSED, ...ACCEPTED]) calls.push(await row.at(-1)());
  const replies = await Promise.all([...calls, ...calls].map((call) => site.send(call)));
  expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
});
