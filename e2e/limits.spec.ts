import { expect } from '@playwright/test';
import {
  ACCEPTED,
  archive,
  blogFile,
  largestModule,
  REFUSED,
  TOO_LONG,
} from './support/limits/cases';
import { jsonCall, MEGABYTE } from './support/limits/send';
import { test } from './support/limits/watched-site';

test.describe.configure({ mode: 'default' });

const refusal = (status: number, cause: string) => ({
  status,
  body: { success: false, message: expect.stringContaining(cause) },
});

for (const [what, cause, make] of TOO_LONG) {
  test(`${what} past ${cause} is refused before its end, and its sender hears why`, async ({
    site,
  }) => {
    const [call, before] = [await make(), await site.stored()];
    const manners = [
      {},
      { chunked: true },
      { unfinished: true },
      { chunked: true, unfinished: true },
    ];
    const replies = await Promise.all(manners.map((manner) => site.send(call, manner)));
    expect(replies).toMatchObject(manners.map(() => refusal(413, cause)));
    expect(await site.stored()).toEqual(before);
  });
}

for (const [what, status, cause, make] of REFUSED) {
  test(`${what} is refused, two at once, and nothing is stored`, async ({ site }) => {
    const [call, before] = [await make(), await site.stored()];
    const replies = await Promise.all([{}, { chunked: true }].map((how) => site.send(call, how)));
    expect(replies).toMatchObject(Array(2).fill(refusal(status, cause)));
    expect(await site.stored()).toEqual(before);
  });
}

test('the eleventh failed login is refused', async ({ site }) => {
  const logIn = jsonCall('POST /auth/logIn', { email: 'nobody@example.edu', password: 'a guess' });
  for (let attempt = 1; attempt <= 10; attempt++) expect((await site.send(logIn)).status).toBe(401);
  const before = await site.stored();
  expect(await site.send(logIn)).toMatchObject(refusal(429, 'Too many failed logins'));
  expect(await site.stored()).toEqual(before);
});

test('uploads that stall keep nobody waiting, and leave nothing when they break off', async ({
  site,
}) => {
  const before = await site.stored();
  const calls = [await blogFile(20 * MEGABYTE), archive(Buffer.alloc(20 * MEGABYTE))];
  const stalled = calls.map((call) => site.begin(call, { unfinished: true }));
  // An empty write is done once everything before it has been taken.
  await Promise.all(stalled.map(({ sending }) => new Promise((done) => sending.write('', done))));

  expect((await site.send(jsonCall('POST /blogs/preview', { content: 'Hi' }))).status).toBe(200);
  for (const { sending } of stalled) sending.on('error', () => undefined).destroy();
  expect(await site.stored()).toEqual(before);
});

test('what is exactly at each limit is accepted, two of each and all at once', async ({ site }) => {
  const calls = await Promise.all(
    ACCEPTED.map(async ([what, make]) => ({ what, call: await make() })),
  );
  const outcomes = [...calls, ...calls].map(async ({ what, call }) => {
    const { status, body } = await site.send(call);
    expect(status, `${what}: ${body.message}`).toBeLessThan(300);
  });
  await Promise.all(outcomes);
});

test('of four uploads of the largest module at once, one is stored', async ({ site }) => {
  const call = largestModule();
  const replies = await Promise.all(Array.from({ length: 4 }, () => site.send(call)));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
});
