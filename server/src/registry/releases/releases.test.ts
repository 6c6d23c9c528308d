import { publish, servedTo, statusOf } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin;
beforeAll(async () => (admin = await t.newAccount('admin', { name: 'Noor' })));

const act = (name, action, body?) => admin.post(`/platform/modules/${name}/${action}`, body);
async function publishAll(name, ...versions) {
  for (const version of versions) await publish(admin, { name, version });
}

test('rollbacks step back through what was live, and another process serves each at once', async () => {
  const second = await t.startSecondServer();
  await publishAll('quiz', '1', '2', '3');
  await act('quiz', 'release', { version: '3' });

  const served = [];
  for (let step = 0; step < 3; step++) {
    served.push(
      (await servedTo(second, 'quiz')).version,
      (await act('quiz', 'rollback')).body.message,
    );
  }
  expect(served).toEqual([
    '3',
    'quiz 2 is live.',
    '2',
    'quiz 1 is live.',
    '1',
    'quiz has no earlier release to roll back to.',
  ]);

  await act('quiz', 'release', { version: '3' });
  const { history, ...status } = await statusOf(admin, 'quiz');
  expect(status).toMatchObject({ liveVersion: '3', rollbackVersion: '1', followsBuiltin: false });
  expect(history.slice(0, 5)).toEqual(
    [
      ['release', '3'],
      ['rollback', '1'],
      ['rollback', '2'],
      ['release', '3'],
      ['publish', '3'],
    ].map(([action, version]) => ({ action, version, by: 'Noor', at: '2027-02-01T12:00:00.000Z' })),
  );
});

test('what is not there is named', async () => {
  await publishAll('lone', '1');
  const replies = [
    await act('nobody', 'rollback'),
    await act('lone', 'release', { version: '9' }),
    await act('lone', 'release', { version: 'builtin' }),
    await act('lone', 'canary', { version: '1', percent: 5 }),
    await admin.delete('/platform/modules/lone/canary'),
  ];
  expect(replies.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
    '404 There is no module named nobody.',
    '404 lone has no version 9.',
    '400 lone is not a built-in module.',
    '400 lone 1 is already live for everybody.',
    '400 lone has no canary running.',
  ]);
});

test('a browser steps down past what failed in it, and never onto what was rolled back from', async () => {
  await publishAll('steps', '1', '2', '3', '2');
  await act('steps', 'release', { version: '2' });
  await act('steps', 'rollback');
  await publish(admin, { name: 'steps', version: '4' }, 'as=canary&percent=100');

  const served = [];
  for (const foyer_avoid of ['', 'steps@4', 'steps@4|steps@3', 'steps@4|steps@3|steps@1', '@|%']) {
    const { version, hasFallback } = await servedTo(t, 'steps', { foyer_avoid });
    served.push([version, hasFallback]);
  }
  expect(served).toEqual([
    ['4', true],
    ['3', true],
    ['1', false],
    ['1', false],
    ['4', true],
  ]);
});

test('a canary reaches a stable share of visitors, who keep it as it grows', async () => {
  await publishAll('share', '1');
  await publish(admin, { name: 'share', version: '2' }, 'as=canary&percent=10');
  async function reached() {
    const visitors = [];
    for (let n = 0; n < 300; n++) {
      const { version } = await servedTo(t, 'share', { foyer_visitor: `visitor-${n}` });
      if (version === '2') visitors.push(n);
    }
    return visitors;
  }

  const tenth = await reached();
  await act('share', 'canary', { version: '2', percent: 50 });
  const half = await reached();
  expect(Math.abs(tenth.length - 30)).toBeLessThan(12);
  expect(Math.abs(half.length - 150)).toBeLessThan(25);
  expect(half).toEqual(expect.arrayContaining(tenth));

  await act('share', 'release', { version: '2' });
  expect((await statusOf(admin, 'share')).canary).toBeUndefined();
});

test('a first page draws the visitor’s lot, and no shared cache may keep it', async () => {
  await publish(admin, { name: 'fresh' }, 'as=canary&percent=100');
  const { body, cookies, headers } = await t.app.inject('/fresh');

  expect(body).toContain('/modules/fresh/1/entry.js');
  expect(cookies).toMatchObject([{ name: 'foyer_visitor', httpOnly: true, path: '/' }]);
  expect(headers).toMatchObject({
    'cache-control': 'private, no-cache',
    vary: 'cookie, accept-language, accept-encoding',
  });

  await admin.delete('/platform/modules/fresh/canary');
  expect((await t.app.inject('/fresh')).statusCode).toBe(404);
});

test('of two admins who roll back from one version, one goes back and the other is told', async () => {
  await publishAll('twice', '1', '2', '3');
  const replies = await Promise.all([1, 2].map(() => act('twice', 'rollback', { from: '3' })));

  expect(replies.map(({ status, body }) => `${status} ${body.message}`).sort()).toEqual([
    '200 twice 2 is live.',
    '409 twice 3 is no longer live, so nothing was rolled back.',
  ]);
  expect((await servedTo(t, 'twice')).version).toBe('2');
});

test('releasing the live version again ends a canary, and adds no step to roll back', async () => {
  await publishAll('again', '1', '2');
  await publish(admin, { name: 'again', version: '3' }, 'as=canary&percent=100');
  await act('again', 'release', { version: '2' });

  expect((await servedTo(t, 'again')).version).toBe('2');
  const { rollbackVersion, history } = await statusOf(admin, 'again');
  expect([rollbackVersion, history[0].action]).toEqual(['1', 'canary-stopped']);
});
