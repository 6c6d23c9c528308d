import sharp from 'sharp';
import { storedUploads } from '../../../test/sample-blogs';
import { addEvent } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const update = async ({ id }, changes) =>
  (await admin.put(`/events/update/${id}`, changes)).body.data;
const load = ({ coverImage }, ending = '', headers = {}) =>
  t.app.inject({ url: `/uploads/eventsImage/${coverImage}${ending}`, headers });

test.each([
  ['', 'png', 1600, 'R&D <night> "أحمد" it’s'],
  ['?w=480', 'webp', 480, 'W'.repeat(200)],
  ['/preview.jpg', 'jpeg', 1200, '🎉'],
])('an event with no picture has a cover at “%s”', async (ending, format, width, title) => {
  const { rawPayload } = await load(await addEvent(admin, { title }), ending);
  expect(await sharp(rawPayload).metadata()).toMatchObject({ format, width });
});

test('it follows the title and the club’s colour, under its earlier name too', async () => {
  const event = await addEvent(admin);
  const reload = ({ headers }) => load(event, '?w=480', { 'if-none-match': headers.etag });
  const first = await load(event, '?w=480');
  expect((await reload(first)).statusCode).toBe(304);

  expect((await update(event, { title: 'Renamed' })).coverImage).not.toBe(event.coverImage);
  const second = await reload(first);
  expect([second.statusCode, second.rawPayload.equals(first.rawPayload)]).toEqual([200, false]);

  await admin.put('/club', { accent: '#0000ff' });
  const { dominant } = await sharp((await reload(second)).rawPayload).stats();
  expect(dominant.b).toBeGreaterThan(dominant.r + 100);

  await admin.delete(`/events/delete/${event.id}`);
  expect((await load(event)).statusCode).toBe(404);
});

test('removing a picture leaves no file, and a copy of a drawn cover is its own', async () => {
  const event = await update(await addEvent(admin), { removeCover: true });
  const copy = await addEvent(admin, { coverFrom: event.id });
  expect(copy.coverImage).not.toBe(event.coverImage);
  expect((await load(copy, '?w=480')).statusCode).toBe(200);
  expect(await storedUploads(t)).toEqual([]);
});
