import sharp from 'sharp';
import { readQrCode } from '../../../test/read-qr-code';
import { addEvent, eventForm } from '../../../test/sample-events';
import { publish } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin;
beforeAll(async () => {
  admin = await t.newAccount('admin');
});

const update = ({ id }, changes) => admin.put(`/events/update/${id}`, changes);
const create = async (fields) => admin.post('/events', await eventForm(fields));

test.each([
  ['Rust Night!', 'rust-night'],
  ['Café d’été', 'cafe-dete'],
  ['Introduction to the art of soldering', 'introduction'],
  ['Donaudampfschifffahrtsgesellschaft', 'donaudampfschifffahr'],
  ['ورشة Python', 'python'],
  ['هاكاثون ٢٠٢٧', 'hakathun-2027'],
  ['أمسية شعرية', 'amsya-sharya'],
  ['🎉', 'event'],
  ['晚会', 'event-2'],
])('“%s” is at /e/%s', async (title, slug) => {
  expect(await addEvent(admin, { title })).toMatchObject({ slug, audience: 'students' });
});

test('events made at once get a slug each, and only one gets a slug that all ask for', async () => {
  const five = (fields) => Promise.all(Array.from({ length: 5 }, () => create(fields)));
  const slugs = (await five({ title: 'Quiz' })).map(({ body }) => body.data.slug);
  expect(slugs.sort()).toEqual(['quiz', 'quiz-2', 'quiz-3', 'quiz-4', 'quiz-5']);
  const statuses = (await five({ slug: 'Gala' })).map(({ status }) => status);
  expect(statuses.sort()).toEqual([201, 409, 409, 409, 409]);
});

test.each(['two words', 'a--b', '-a', 'a/b', 'a%', 'حفل', 'a'.repeat(41)])(
  'the slug “%s” is refused',
  async (slug) => {
    expect((await create({ slug })).body.errors.slug).toContain('Latin letters');
  },
);

test('a slug stays its event’s through renames and deletion', async () => {
  const event = await addEvent(admin, { title: 'Chess' });
  const other = await addEvent(admin);
  expect((await update(event, { title: 'Go', slug: '' })).body.data.slug).toBe('chess');
  expect((await update(event, { slug: 'GO' })).body.data.slug).toBe('go');
  expect((await update(other, { slug: 'chess' })).body).toMatchObject({
    code: 'slug_taken',
    errors: { slug: expect.stringContaining('“chess-2” is free') },
  });
  expect((await update(event, { slug: 'chess' })).body.data.slug).toBe('chess');

  await admin.delete(`/events/delete/${event.id}`);
  expect((await addEvent(admin, { title: 'Go' })).slug).toBe('go-2');
});

test('every address that an event has had gives its own page, until it is deleted', async () => {
  await publish(admin, { name: 'site', routes: ['/events/:id'] });
  const event = await addEvent(admin, { title: 'Film club' });
  await update(event, { slug: 'cinema' });
  const open = (path) => t.app.inject(path);

  const own = await open(`/events/${event.id}?lang=ar`);
  expect(own.body).toContain('<meta property="og:title" content="Film club"');
  for (const path of ['/e/film-club', '/e/cinema/', '/E/Cinema']) {
    const page = await open(`${path}?via=poster&lang=ar`);
    expect([page.statusCode, page.body]).toEqual([200, own.body]);
  }

  await admin.delete(`/events/delete/${event.id}`);
  for (const path of ['/e/cinema', '/e/never', '/e/%00']) {
    const page = await open(path);
    expect([page.statusCode, page.headers['content-type']]).toEqual([
      404,
      'text/html; charset=utf-8',
    ]);
  }
});

test('two editors’ slugs clash, and an audience saved meanwhile stays', async () => {
  const base = await addEvent(admin);
  await update(base, { slug: 'theirs', audience: 'anyone' });
  const clash = await update(base, { base, slug: 'mine' });
  expect(clash.status).toBe(409);
  expect(JSON.stringify(clash.body)).toContain('Short Address');
  const { body } = await update(base, { base, title: 'Renamed', audience: 'students' });
  expect(body.data).toMatchObject({ title: 'Renamed', slug: 'theirs', audience: 'anyone' });
});

test('the link is marked as shared, and the QR as a poster’s', async () => {
  const { id } = await addEvent(admin, { slug: 'open-day' });
  const { link, qrCode } = (await admin.get(`/events/${id}/sharing`)).body;
  const address = `${t.site.settings.PUBLIC_URL}/e/open-day`;
  expect(link).toBe(`${address}?via=link`);
  const svg = `<svg width="400" height="400" viewBox="0 0 ${qrCode.size} ${qrCode.size}"><path d="${qrCode.path}"/></svg>`;
  const picture = await sharp(Buffer.from(svg)).flatten({ background: 'white' }).png().toBuffer();
  expect((await readQrCode(picture)).text).toBe(`${address}?via=poster`);
});

describe('registrations by source', () => {
  const people = (count) => Promise.all(Array.from({ length: count }, () => t.newAccount('user')));
  const register = (person, { id }, via) =>
    person.post('/tickets/createTicket', { ticketData: { eventData: { eventId: id }, via } });
  const counts = async ({ id }) => (await admin.get(`/events/${id}/sharing`)).body.registrations;

  test('each ticket of a crowd counts once, and no refusal or walk-in does', async () => {
    const event = await addEvent(admin);
    const vias = ['poster', 'poster', 'link', 'site', undefined, 'billboard', 7];
    const crowd = await people(vias.length);
    await Promise.all([...crowd, ...crowd].map((one, at) => register(one, event, vias[at % 7])));
    expect((await admin.post(`/events/${event.id}/walkIns`, { name: 'A' })).status).toBe(201);
    expect(await counts(event)).toEqual({ poster: 2, link: 1, site: 4 });
  });

  test('somebody who waits counts when they get a seat', async () => {
    const event = await addEvent(admin, { capacity: 1 });
    const [holder, first, second] = await people(3);
    const { body } = await register(holder, event, 'link');
    for (const one of [first, second])
      await one.post(`/events/${event.id}/waitlist`, { via: 'poster' });
    expect(await counts(event)).toEqual({ poster: 0, link: 1, site: 0 });
    await holder.delete(`/tickets/${body.data.id}`);
    expect(await counts(event)).toEqual({ poster: 1, link: 1, site: 0 });
  });
});
