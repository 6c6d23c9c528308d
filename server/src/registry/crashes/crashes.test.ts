import { createCaller } from '../../../test/caller';
import { atOnce } from '../../../test/replies';
import { previewTokenOf, publish, statusOf } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';
import { SECOND } from '../../core/durations';
import { CRASHES_KEPT, CRASHES_LAST, pruneCrashes } from './store-crashes';

const t = useTestSite();
let admin, sara;
beforeAll(async () => {
  admin = await t.newAccount('admin');
  sara = await t.newAccount('user', { name: 'Sara Haddad' });
});

const report = (caller, module, more = {}, headers = {}) =>
  caller.send(
    'POST',
    '/platform/reports',
    { module, version: '1', outcome: 'failed', message: 'Error: sample', ...more },
    headers,
  );
const crashesOf = async (name, caller = admin) =>
  (await caller.get(`/platform/modules/${name}/crashes`)).body.crashes;
const storedOf = (name) =>
  t.site.db.read.selectFrom('moduleCrashes').selectAll().where('name', '=', name).execute();

test('a team reads each crash once, placed in its source, with nothing about a person', async () => {
  // Column 11 of the built line comes from line 3, column 5.
  const maps = { 'entry.js': { sources: ['src/page.tsx'], mappings: 'AAAA,UAEI' } };
  const files = { 'source-maps.json': JSON.stringify(maps), 'other.js': '' };
  await publish(admin, { name: 'quiz', routes: ['/quiz/:id'], files });
  const crashFor = (who) => ({
    message: `Error: ${who}@example.edu has no score`,
    path: `/quiz/${who}`,
    component: './page.tsx',
    stack: `Error: ${who}
      at ${who} (https://club.example/modules/quiz/1/entry.js:1:11)
      at https://club.example/assets/main.js:1:5
      at https://club.example/modules/quiz/1/${who}.js:1:5
      n@https://club.example/modules/quiz/1/other.js:2:7`,
  });
  await report(t.visitor, 'quiz', crashFor('omar'));
  await crashesOf('quiz');
  t.clock.advance(SECOND);
  await report(sara, 'quiz', crashFor('sara'));
  await report(sara, 'quiz', { message: 'No sara', path: '/sara', component: 'sara' });

  const { token } = (await admin.post('/platform/tokens', { module: 'quiz' })).body;
  const common = { id: expect.any(String), version: '1', lastAt: '2027-02-01T12:00:01.000Z' };
  expect(await crashesOf('quiz', createCaller(t.app, { accessToken: () => token }))).toEqual([
    {
      ...common,
      message: 'Error: [e-mail] has no score',
      route: '/quiz/:id',
      component: './page.tsx',
      stack: ['src/page.tsx:3:5', 'other.js:2:7'],
      count: 2,
    },
    { ...common, message: 'No [name]', stack: [], count: 1 },
  ]);
  expect(JSON.stringify(await storedOf('quiz'))).not.toMatch(/sara|omar/i);
  expect((await admin.get('/platform/modules/absent/crashes')).status).toBe(404);
});

test('a fill’s crash names the page that it was on, and a broken map leaves the built place', async () => {
  await publish(admin, { name: 'talks', routes: ['/talks/:id'] });
  await publish(admin, { name: 'fill', files: { 'source-maps.json': '{ not JSON' } });
  await report(t.visitor, 'fill', { path: '/talks/7', stack: '/modules/fill/1/entry.js:1:2' });
  expect(await crashesOf('fill')).toMatchObject([{ route: '/talks/:id', stack: ['entry.js:1:2'] }]);
});

test('a preview’s crash, and one that left the page standing, are kept but count as no failure', async () => {
  const token = previewTokenOf(await publish(admin, { name: 'draft' }, 'as=preview'));
  await report(sara, 'draft', {}, { cookie: `foyer_preview=${token}` });
  await report(sara, 'draft', { outcome: 'threw' });
  await report(sara, 'draft', { outcome: 'loaded' });
  expect(await crashesOf('draft')).toMatchObject([{ count: 2 }]);
  expect(await statusOf(admin, 'draft')).toMatchObject({
    crashes: 1,
    versions: [{ loads: 1, failures: 0 }],
  });
});

test('a stranger’s flood is bounded, costs no commit each, and pushes out no student’s crash', async () => {
  await publish(admin, { name: 'flooded' });
  await report(sara, 'flooded');
  for (const round of ['a', 'b']) {
    t.clock.advance(SECOND);
    const write = jest.spyOn(t.site.db, 'write');
    await atOnce(60, (n) =>
      report(t.visitor, 'flooded', { message: `${round} ${n} ${'junk '.repeat(9000)}` }),
    );
    expect(write).not.toHaveBeenCalled();
    write.mockRestore();
    await crashesOf('flooded');
  }
  const messages = (await storedOf('flooded')).map(({ message }) => message);
  expect(messages).toHaveLength(CRASHES_KEPT + 1);
  expect(messages.filter((message) => !message.startsWith('b '))).toEqual(['Error: sample']);
  expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(300);
});

test('a crash is forgotten 30 days after it was last seen', async () => {
  await publish(admin, { name: 'old' });
  await report(t.visitor, 'old');
  await crashesOf('old');
  t.clock.advance(CRASHES_LAST - 1);
  await pruneCrashes(t.site);
  expect(await storedOf('old')).toHaveLength(1);
  t.clock.advance(1);
  await pruneCrashes(t.site);
  expect(await storedOf('old')).toEqual([]);
});
