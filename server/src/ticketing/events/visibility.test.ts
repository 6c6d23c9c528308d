import { consequencesOf } from '../../../test/edits';
import { addEvent, eventForm, register } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { installBuiltins } from '../../registry/versions/install-builtins';

const t = useTestSite();
let admin: Account;
beforeAll(async () => {
  await installBuiltins(t.site, INSTALL_DIR);
  admin = await t.newAccount('admin');
});

const update = ({ id }, changes) => admin.put(`/events/update/${id}`, changes);
const open = (url) => t.app.inject(url);

const LISTS = [
  '/',
  '/?filter=open',
  '/api/events/all/1/100',
  '/api/events/all/1/100?status=open',
  '/api/events/closestEvent',
  '/calendar.ics',
  '/sitemap.xml',
];
const COUNTS = ['all', 'open', 'closed'].map((status) => `/api/events/count/${status}`);
const SURFACES = [...LISTS, ...COUNTS, '/api/events/all/1/100?status=closed', '/feed.xml'];
const bodiesOf = (urls) => Promise.all(urls.map(async (url) => (await open(url)).body));

test('drafts and unlisted events change nothing that is public, until the instant of publishAt', async () => {
  await addEvent(admin, { date: '2027-04-01T18:00' });
  const publishAt = '2027-02-01T12:00:30.500Z';
  t.clock.set(Date.parse(publishAt) - 1);
  const before = await bodiesOf(SURFACES);

  const draft = await addEvent(admin, { title: 'Surprise', publishAt });
  for (const visibility of ['draft', 'unlisted'])
    for (const date of ['2027-01-20T18:00', '2027-02-20T18:00'])
      await addEvent(admin, { visibility, date });
  expect(await bodiesOf(SURFACES)).toEqual(before);

  t.clock.advance(1);
  for (const body of await bodiesOf(LISTS)) expect(body).toContain(draft.id);
  const { data } = (await t.visitor.get(`/events/${draft.id}`)).body;
  expect([data.visibility, data.publishAt]).toEqual(['public', undefined]);
  expect((await open('/e/surprise')).statusCode).toBe(200);
});

test('a draft is not found, except by those who manage it', async () => {
  const { id, slug } = await addEvent(admin, { title: 'Hush', visibility: 'draft' });
  const pages = [`/events/${id}`, `/eventDetails?id=${id}`, `/e/${slug}`];
  for (const url of [...pages, `/api/events/${id}`, `/api/events/${id}/calendar.ics`]) {
    const { statusCode, body } = await open(url);
    expect([url, statusCode, body.includes('Hush')]).toEqual([url, 404, false]);
  }
  expect((await open(`/e/${slug}`)).body).not.toContain(id);

  const member = await t.newAccount('member');
  expect((await member.get(`/events/${id}`)).status).toBe(404);
  expect((await member.post(`/events/${id}/unlock`, { code: 'a' })).status).toBe(404);
  expect((await member.get(`/door/${id}/list`)).status).toBe(404);
  expect(JSON.stringify((await member.get('/events/getEventsForScanner')).body)).not.toContain(id);
  expect((await admin.get(`/events/${id}`)).body.data).toMatchObject({
    visibility: 'draft',
    canManage: true,
  });
});

test('an unlisted event opens by an address that cannot be guessed, and is not indexed', async () => {
  const { slug, id } = await addEvent(admin, { title: 'Dinner', visibility: 'unlisted' });
  expect(slug).toMatch(/^dinner-[\da-f]{12}$/);
  expect((await open(`/e/${slug}`)).body).toContain('<meta name="robots" content="noindex"');
  await update({ id }, { visibility: 'public' });
  expect((await open(`/e/${slug}`)).body).not.toContain('noindex');
});

test('a draft that becomes unlisted leaves its readable address behind', async () => {
  const base = await addEvent(admin, { title: 'Retreat', visibility: 'draft' });
  expect(consequencesOf(await update(base, { visibility: 'unlisted', base }))).toEqual([
    expect.stringContaining('could guess the short address “retreat”'),
  ]);
  const { slug } = (await update(base, { visibility: 'unlisted', slug: 'retreat' })).body.data;
  expect((await open(`/e/${slug}`)).statusCode).toBe(200);
  expect((await open('/e/retreat')).statusCode).toBe(404);
});

test('an event becomes a draft only while nobody has a ticket', async () => {
  const event = await addEvent(admin);
  expect((await update(event, { visibility: 'draft' })).status).toBe(200);
  const walkIn = await admin.post(`/events/${event.id}/walkIns`, { name: 'Sample guest' });
  expect(walkIn.body.code).toBe('list_for_draft');
  await update(event, { visibility: 'public' });
  await register(await t.newAccount(), event);
  expect((await update(event, { visibility: 'draft' })).body.code).toBe('draft_has_people');
});

test('only a draft takes a time to publish, and publishing by hand forgets it', async () => {
  const publishAt = '2027-02-10T09:00';
  const form = await eventForm({ visibility: 'unlisted', publishAt });
  expect((await admin.post('/events', form)).body.code).toBe('publish_needs_draft');

  const event = await addEvent(admin, { publishAt });
  expect((await update(event, { title: 'Renamed' })).body.data.publishAt).toBe(event.publishAt);
  await update(event, { visibility: 'public', publishAt: event.publishAt });
  expect((await update(event, { visibility: 'draft' })).body.data.publishAt).toBeUndefined();
});
