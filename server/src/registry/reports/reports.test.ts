import { createCaller } from '../../../test/caller';
import { atOnce, countStatuses } from '../../../test/replies';
import { previewTokenOf, publish, servedTo, statusOf } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';
import { MINUTE } from '../../core/durations';
import { BATCH, createNetworkLimiter, FAILURES_PER_PERSON } from './report-limits';

const t = useTestSite();
let admin, people;
beforeAll(async () => {
  admin = await t.newAccount('admin');
  people = await t.newAccounts(6);
});

const report = (caller, module, version, more = {}, headers = {}) =>
  caller.send(
    'POST',
    '/platform/reports',
    { module, version, outcome: 'failed', ...more },
    headers,
  );
const failFor = (count, ...what) => atOnce(count, (n) => report(people[n], ...what));
const subjects = async () => (await t.deliverMail()).map(({ subject }) => subject);

test('a campus’s loads cost no commit, and are counted when read or at shutdown', async () => {
  await publish(admin, { name: 'busy' });
  const write = jest.spyOn(t.site.db, 'write');
  const replies = await atOnce(300, () => report(t.visitor, 'busy', '1', { outcome: 'loaded' }));
  expect([countStatuses(replies), write.mock.calls.length]).toEqual([{ 200: 300 }, 0]);
  write.mockRestore();

  const { app } = await t.startSecondServer();
  await report(createCaller(app), 'busy', '1');
  await app.close();
  expect((await statusOf(admin, 'busy')).versions).toMatchObject([{ loads: 300, failures: 1 }]);
});

test('three different signed-in people alarm the admins once, and the version stays live', async () => {
  for (const version of ['1', '2']) await publish(admin, { name: 'quiz', version });
  const stale = createCaller(t.app, { accessToken: () => 'expired' });
  for (const caller of [t.visitor, stale, people[0], people[0], people[1], people[1]]) {
    const said = { cause: 'render', message: `<b>Oops</b>\nsara@example.com ${'x '.repeat(5000)}` };
    expect((await report(caller, 'quiz', '2', said)).status).toBe(200);
  }
  expect(await subjects()).toEqual([]);

  await failFor(6, 'quiz', '2');
  const mails = await t.deliverMail(admin.email);
  expect(mails).toMatchObject([{ subject: 'quiz 2 is failing' }]);
  expect(mails[0].text).toMatch(/It threw: <b>Oops<\/b> \[e-mail\] (x ){139}x\s+[^x]/);
  expect(mails[0].html).not.toContain('<b>Oops');
  expect(await statusOf(admin, 'quiz')).toMatchObject({
    liveVersion: '2',
    versions: [{ failures: 12, failing: true, pages: ['/quiz'] }, { failing: false }],
  });

  await publish(admin, { name: 'quiz', version: '3' });
  expect((await servedTo(t, 'quiz', { foyer_avoid: 'quiz@3' })).version).toBe('1');
});

test('a version that once failed for three people is still the fallback when there is no other', async () => {
  await publish(admin, { name: 'worn' });
  await failFor(3, 'worn', '1', { cause: 'timeout' });
  expect(await subjects()).toEqual(['worn 1 is failing']);

  await publish(admin, { name: 'worn', version: '2' });
  expect((await servedTo(t, 'worn')).hasFallback).toBe(true);
  expect((await servedTo(t, 'worn', { foyer_avoid: 'worn@2' })).version).toBe('1');
});

test('a failing canary stops itself, and does so again if it is tried again', async () => {
  await publish(admin, { name: 'poll' });
  await publish(admin, { name: 'poll', version: '2' }, 'as=preview');

  for (let round = 0; round < 2; round++) {
    await admin.post('/platform/modules/poll/canary', { version: '2', percent: 100 });
    await failFor(2, 'poll', '2');
    expect((await servedTo(t, 'poll')).version).toBe('2');
    await failFor(6, 'poll', '2');

    expect((await servedTo(t, 'poll')).version).toBe('1');
    expect((await statusOf(admin, 'poll')).history[0]).toMatchObject({
      action: 'canary-failed',
      version: '2',
    });
    expect(await subjects()).toEqual(['poll 2 is failing, and its canary has stopped']);
  }
});

test('failures of a preview, or of a version that does not exist, alarm nobody', async () => {
  const token = previewTokenOf(await publish(admin, { name: 'draft' }, 'as=preview'));
  await failFor(3, 'draft', '1');
  await admin.post('/platform/modules/draft/canary', { version: '1', percent: 5 });
  await failFor(3, 'draft', '1', {}, { cookie: `foyer_preview=${token}` });
  expect(countStatuses(await failFor(3, 'draft', 'dev'))).toEqual({ 200: 3 });

  expect(await subjects()).toEqual([]);
  expect((await statusOf(admin, 'draft')).canary).toEqual({ version: '1', percent: 5 });
});

test('one person’s flood is refused for a minute, and nobody else’s report is', async () => {
  const flooder = await t.newAccount();
  const replies = await atOnce(FAILURES_PER_PERSON + 2, () => report(flooder, 'none', '1'));
  expect(countStatuses(replies)).toEqual({ 200: FAILURES_PER_PERSON, 429: 2 });
  expect((await report(people[0], 'none', '1')).status).toBe(200);

  t.clock.advance(MINUTE);
  expect((await report(flooder, 'none', '1')).status).toBe(200);
});

test('one address has room for 2,000 people loading five modules in a minute, in all processes', async () => {
  const [limit, otherProcess] = [createNetworkLimiter(t.site), createNetworkLimiter(t.site)];
  for (let n = 0; n < 2000 * 5; n++) await limit('campus');
  await expect(limit('campus')).rejects.toThrow('Too many reports');

  for (let n = 0; n < BATCH; n++) await otherProcess('campus');
  await expect(otherProcess('campus')).rejects.toThrow('Too many reports');
  await otherProcess('elsewhere');

  t.clock.advance(MINUTE);
  for (let n = 0; n <= BATCH; n++) await limit('campus');
});

test('a visit that loads and then fails counts as a failure alone', async () => {
  await publish(admin, { name: 'late' });
  const counts = async () => (await statusOf(admin, 'late')).versions[0];
  for (const outcome of ['loaded', 'loaded']) await report(t.visitor, 'late', '1', { outcome });
  await report(t.visitor, 'late', '1', { afterLoading: true });
  expect(await counts()).toMatchObject({ loads: 1, failures: 1 });

  await atOnce(2, () => report(t.visitor, 'late', '1', { afterLoading: true }));
  expect(await counts()).toMatchObject({ loads: 0, failures: 3 });
});
