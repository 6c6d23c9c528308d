import { JSDOM } from 'jsdom';
import RssParser from 'rss-parser';
import sharp from 'sharp';
import { pictureFile } from '../../../test/sample-blogs';
import { addEvent } from '../../../test/sample-events';
import { multipart, useTestSite } from '../../../test/test-site';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { installBuiltins } from '../../registry/versions/install-builtins';

const ORIGIN = 'https://club.example.edu';
const AWKWARD = '</script><b>"Q&A"</b> =1+1 ورشة';
const MEETING = 'https://meet.example.com/secret-room';

const t = useTestSite({ PUBLIC_URL: ORIGIN, CLUB_NAME: 'R&D <Club>' });
let admin;
beforeAll(async () => {
  await installBuiltins(t.site, INSTALL_DIR);
  admin = await t.newAccount('admin');
});

async function addPost(fields, published = true) {
  const post = {
    blogType: 'content',
    title: 'Sample',
    description: 'Sample',
    content: 'Hello',
    ...fields,
  };
  const { data } = (await admin.post('/blogs/create', multipart(post))).body;
  await admin.put(`/blogs/publish/${data.id}`, { published });
  return data;
}

async function open(url, contentType = 'text/html') {
  const { statusCode, body } = await t.app.inject({
    url,
    headers: { host: 'elsewhere.example.com' },
  });
  const { document } = new JSDOM(body, { contentType }).window;
  const tag = (name) => document.querySelector(`[property="${name}"], [name="${name}"]`)?.content;
  const data = JSON.parse(document.querySelector('[type="application/ld+json"]')?.text ?? 'null');
  return { statusCode, body, document, tag, data };
}

test('an event’s link carries its title, local time, cover and schema.org record', async () => {
  const event = await addEvent(admin, {
    title: AWKWARD,
    date: '2027-03-01T22:00:00Z',
    price: '1.250',
  });

  for (const url of [`/events/${event.id}`, `/eventDetails?id=${event.id}`]) {
    const { document, tag, data } = await open(url);
    expect(document.title).toBe(`${AWKWARD} · R&D <Club>`);
    expect(document.querySelector('b')).toBeNull();
    expect(tag('og:title')).toBe(AWKWARD);
    expect(tag('description')).toBe('March 2, 2027, 1:00 AM · Hall A · Bring a laptop.');
    expect(tag('og:url')).toBe(`${ORIGIN}/events/${event.id}`);
    expect((await t.app.inject(tag('og:image').replace(ORIGIN, ''))).statusCode).toBe(200);
    expect(data).toMatchObject({
      '@type': 'Event',
      name: AWKWARD,
      startDate: '2027-03-01T22:00:00.000Z',
      location: { name: 'Hall A' },
      offers: { price: 1.25, priceCurrency: 'KWD' },
    });
  }
});

test('an online event’s page keeps its meeting link to itself', async () => {
  const { id } = await addEvent(admin, { eventType: 'online', meetingLink: MEETING });
  const { body, data } = await open(`/events/${id}`);
  expect(data.location['@type']).toBe('VirtualLocation');
  expect(body).not.toContain('secret-room');
});

test('a post’s link carries its title, and a description that is cut between characters', async () => {
  const { id } = await addPost({ title: AWKWARD, description: `${'a'.repeat(197)}👩‍💻 and more` });
  const { tag } = await open(`/blog/${id}`);
  expect([tag('og:title'), tag('og:type')]).toEqual([AWKWARD, 'article']);
  expect(tag('og:description')).toBe(`${'a'.repeat(197)}…`);
});

test('a draft, a deleted event and an unknown id are 404s that tell nothing, and are in no index', async () => {
  const draft = await addPost({ title: 'Hidden draft' }, false);
  const event = await addEvent(admin, { title: 'Hidden event' });
  await admin.delete(`/events/delete/${event.id}`);

  for (const url of [
    `/blog/${draft.id}`,
    `/events/${event.id}`,
    '/events/%00',
    '/eventDetails?id=%00',
  ]) {
    const { statusCode, body } = await open(url);
    expect([statusCode, body.includes('Hidden')]).toEqual([404, false]);
  }
  for (const url of ['/feed.xml', '/sitemap.xml']) {
    expect((await t.app.inject(url)).body).not.toMatch(new RegExp(`${draft.id}|${event.id}`));
  }
});

test('the feed is well-formed whatever a post says, and its text stays text', async () => {
  t.clock.advance(1000);
  const { id } = await addPost({
    title: `${AWKWARD} ]]> ]]>\x08`,
    description: '<i>One</i> & two',
  });
  const { body } = await open('/feed.xml', 'application/xml');
  const feed = await new RssParser().parseString(body);

  expect(feed.title).toBe('R&D <Club>');
  expect(feed.items[0].title.replaceAll('\u200b', '')).toBe(`${AWKWARD} ]]> ]]>`);
  expect(feed.items[0]).toMatchObject({
    link: `${ORIGIN}/blog/${id}`,
    contentSnippet: '<i>One</i> & two',
  });
});

test('robots.txt leads to a sitemap of public pages that all exist', async () => {
  const [event, post] = [await addEvent(admin), await addPost({})];
  expect((await t.app.inject('/robots.txt')).body).toContain(`Sitemap: ${ORIGIN}/sitemap.xml`);

  const { document } = await open('/sitemap.xml', 'application/xml');
  const paths = [...document.querySelectorAll('loc')].map((loc) =>
    loc.textContent.replace(ORIGIN, ''),
  );
  expect(paths).toEqual(
    expect.arrayContaining(['/', '/blogs', `/events/${event.id}`, `/blog/${post.id}`]),
  );
  expect(paths).not.toContain('/admin');
  for (const path of paths) expect((await t.app.inject(path)).statusCode).toBe(200);
});

test('an old draft goes first when it is published, and keeps that date', async () => {
  const draft = await addPost({}, false);
  t.clock.advance(1000);
  await addPost({});
  t.clock.advance(1000);
  const today = new Date(t.site.now()).toISOString();
  for (const published of [true, false, true]) {
    await admin.put(`/blogs/publish/${draft.id}`, { published });
    t.clock.advance(1000);
  }

  const link = `${ORIGIN}/blog/${draft.id}`;
  const { data } = (await t.visitor.get('/blogs/published')).body;
  expect(data[0]).toMatchObject({ id: draft.id, createdAt: draft.createdAt, publishedAt: today });
  const feed = await new RssParser().parseString((await t.app.inject('/feed.xml')).body);
  expect(feed.items[0]).toMatchObject({ link, isoDate: today });
  expect((await t.app.inject('/sitemap.xml')).body).toContain(`${link}</loc><lastmod>${today}<`);
  expect((await open(`/blog/${draft.id}`)).data.datePublished).toBe(today);
});

test('the link of an event of several days gives its last', async () => {
  const { id } = await addEvent(admin, { date: '2027-03-06T09:00', endDate: '2027-03-08T17:00' });
  expect((await open(`/events/${id}`)).tag('description')).toContain('– March 8, 2027, 5:00 PM');
});

test('a photograph saved as PNG is previewed as a small JPEG, while it exists', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 90 } as const;
  const create = { width: 960, height: 1200, channels: 3, background: 'grey', noise } as const;
  const photo = new File([await sharp({ create }).png().toBuffer()], 'photo.png');
  const event = await addEvent(admin, { coverImage: photo });
  const post = await addPost({
    blogType: 'images',
    imageSize: 'square',
    images: await pictureFile('gif'),
  });

  let path = '';
  for (const url of [`/events/${event.id}`, `/blog/${post.id}`]) {
    path = (await open(url)).tag('og:image').replace(ORIGIN, '');
    const { headers, rawPayload } = await t.app.inject(path);
    expect(headers['content-type']).toBe('image/jpeg');
    expect((await sharp(rawPayload).metadata()).format).toBe('jpeg');
    expect(rawPayload.length).toBeLessThan(600_000);
  }
  await admin.delete(`/blogs/blog/${post.id}`);
  expect((await t.app.inject(path)).statusCode).toBe(404);
}, 60_000);
