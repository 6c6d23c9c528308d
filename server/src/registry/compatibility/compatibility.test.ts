import { atOnce, countStatuses } from '../../../test/replies';
import { previewTokenOf, publish, servedTo, statusOf } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin;
beforeAll(async () => {
  admin = await t.newAccount('admin');
  await publish(admin, { name: 'site', routes: ['/', '/events/:id', '/panel', ['/panel', '']] });
});

const act = (name, action, body?) => admin.post(`/platform/modules/${name}/${action}`, body);
const turn = (name, enabled) => admin.put(`/platform/modules/${name}/enabled`, { enabled });
const refusal = (cause) => ({ status: 400, body: { message: expect.stringContaining(cause) } });

test.each([
  [['/EVENTS/:slug'], '/EVENTS/:slug belongs to site'],
  [['/'], '/ belongs to site'],
  [[['/panel', '']], '/panel belongs to site'],
  [['/events/archive'], 'would take addresses from /events/:id, which belongs to site'],
  [['/events/*'], 'would take addresses from /events/:id'],
  [['/*'], 'would take addresses from /,'],
  [['/:page'], 'would take addresses from /panel'],
  [['/login'], 'belongs to the shell'],
  [['/Feed.xml'], 'belongs to the server'],
  [['/theme.css'], 'belongs to the server'],
  [['/e/:quiz'], '/e/:quiz belongs to the server'],
  [['/api/quiz'], 'belongs to the server'],
  [['/uploads'], 'belongs to the server'],
  [['/a/:x', '/A/:y'], 'declared twice'],
  [['quiz'], 'must start with a slash'],
  [['/quiz/:id?'], 'can only hold names'],
  [['/quiz/../panel'], 'can only hold names'],
  [[['/gone', 'page']], 'needs the parent route /gone'],
  [[['/self', '']], 'needs the parent route /self'],
  [
    [
      ['/a', '/b'],
      ['/b', '/a'],
    ],
    'must be relative to its parent',
  ],
])('the routes %j are refused: %s', async (routes, cause) => {
  expect(await publish(admin, { name: 'quiz', routes })).toMatchObject(refusal(cause));
});

test('a module may have wide routes of its own, and pages in another’s panel', async () => {
  const routes = ['/wiki', ['/wiki', ''], ['/wiki', 'new'], ['/wiki', '*'], ['/PANEL', 'wiki']];
  expect((await publish(admin, { name: 'wiki', routes })).status).toBe(201);
});

test('every way to serve a version refuses one whose route has since been taken', async () => {
  await publish(admin, { name: 'old', routes: ['/moved'] });
  await publish(admin, { name: 'old', version: '2' });
  const link = await act('old', 'preview', { version: '1' });
  await publish(admin, { name: 'new', routes: ['/moved'] });
  const again = { name: 'old', version: '3', routes: ['/moved'] };

  for (const reply of [
    await act('old', 'rollback'),
    await act('old', 'release', { version: '1' }),
    await act('old', 'canary', { version: '1', percent: 5 }),
    await act('old', 'preview', { version: '1' }),
    await t.visitor.post('/platform/preview', { token: previewTokenOf(link) }),
    await publish(admin, again, 'as=preview'),
    await publish(admin, again, 'as=canary&percent=5'),
  ]) {
    expect(reply).toMatchObject(refusal('/moved belongs to new'));
  }
  const cookies = { foyer_preview: previewTokenOf(link), foyer_avoid: 'old@2' };
  expect(await servedTo(t, 'old', cookies)).toMatchObject({ version: '2', hasFallback: false });
  expect((await statusOf(admin, 'old')).history).toHaveLength(4);
});

test('a parent route cannot be taken from under another module', async () => {
  await publish(admin, { name: 'frame', routes: [] });
  await publish(admin, { name: 'frame', version: '2' });
  await publish(admin, { name: 'inner', routes: [['/frame', 'inner']] });

  for (const reply of [
    await publish(admin, { name: 'frame', version: '3', routes: [] }),
    await act('frame', 'canary', { version: '1', percent: 5 }),
    await act('frame', 'rollback'),
    await turn('frame', false),
  ]) {
    expect(reply).toMatchObject(refusal('parent route /frame, which inner needs for /frame/inner'));
  }

  await turn('inner', false);
  expect((await turn('frame', false)).status).toBe(200);
  expect(await turn('inner', true)).toMatchObject(refusal('needs the parent route /frame'));
});

test('a canary owns its routes, but is nobody’s parent', async () => {
  await publish(admin, { name: 'trial' }, 'as=canary&percent=1');
  const rival = (routes) => publish(admin, { name: 'rival', routes });
  expect(await rival(['/trial'])).toMatchObject(refusal('belongs to trial'));
  expect(await rival([['/trial', 'page']])).toMatchObject(refusal('needs the parent route'));
});

test('a module that is off frees its routes, and comes back only if they are still free', async () => {
  await publish(admin, { name: 'rest' });
  await turn('rest', false);
  expect(await servedTo(t, 'rest')).toBeUndefined();

  await publish(admin, { name: 'heir', routes: ['/rest'] });
  expect(await turn('rest', true)).toMatchObject(refusal('/rest belongs to heir'));
  await turn('heir', false);
  await turn('rest', true);
  expect(await servedTo(t, 'rest')).toMatchObject({ version: '1' });
});

test('of modules that claim one route together, one gets it', async () => {
  const replies = await atOnce(6, (n) =>
    publish(admin, { name: `claim-${n}`, routes: ['/prize'] }),
  );
  expect(countStatuses(replies)).toEqual({ 201: 1, 400: 5 });
});
