import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { addEvent, eventForm, samplePicture, sampleCover } from '../../../test/sample-events';
import { multipart, useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const file = (bytes, name = 'cover.png') => new File([bytes], name, { type: 'image/png' });
const fetchCover = (name) => t.app.inject(`/uploads/eventsImage/${name}`);
const storedFiles = () =>
  readdir(join(t.site.settings.DATA_DIR, 'uploads/eventsImage')).catch(() => []);

async function pngClaiming(width, height) {
  const png = await samplePicture().png().toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

async function halfOfAJpeg() {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const create = { width: 200, height: 200, channels: 3, background: 'grey', noise } as const;
  const jpeg = await sharp({ create }).jpeg().toBuffer();
  return jpeg.subarray(0, jpeg.length / 2);
}

test('a phone photo comes out upright, resized and without its metadata', async () => {
  // The sensor's left half is red, and the tag says that this side is the top.
  const red = { create: { width: 1600, height: 2400, channels: 3, background: 'red' } } as const;
  const photo = await samplePicture(3200, 2400)
    .composite([{ input: red, left: 0, top: 0 }])
    .withExif({ IFD0: { Make: 'SamplePhone' }, IFD3: { GPSLatitude: '29/1 22/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { coverImage } = await addEvent(admin, { coverImage: file(photo, 'IMG_1.JPG') });

  const main = await fetchCover(coverImage);
  expect(main.headers).toMatchObject({
    'content-type': 'image/jpeg',
    'cache-control': 'public, max-age=31536000, immutable',
    'cross-origin-resource-policy': 'cross-origin',
  });
  const metadata = await sharp(main.rawPayload).metadata();
  expect(metadata).toMatchObject({ format: 'jpeg', width: 1600, height: 2133 });
  expect([metadata.exif, metadata.orientation]).toEqual([undefined, undefined]);
  const topRight = sharp(main.rawPayload).extract({ left: 1500, top: 100, width: 1, height: 1 });
  expect((await topRight.raw().toBuffer())[0]).toBeGreaterThan(240);

  for (const width of [480, 960, 1600]) {
    const copy = await fetchCover(`${coverImage}?w=${width}`);
    expect(copy.headers['content-type']).toBe('image/webp');
    expect(await sharp(copy.rawPayload).metadata()).toMatchObject({ format: 'webp', width });
  }
});

test('a small transparent PNG stays both, whatever its name says', async () => {
  const png = await samplePicture(40, 20).ensureAlpha(0.5).png().toBuffer();
  const { coverImage } = await addEvent(admin, { coverImage: file(png, '../<b>"=1+1\n.jpg') });
  expect(coverImage).toMatch(/^[\da-f]{32}\.png$/);
  for (const query of ['', '?w=960']) {
    const { rawPayload } = await fetchCover(coverImage + query);
    expect(await sharp(rawPayload).metadata()).toMatchObject({ width: 40, hasAlpha: true });
  }
});

test.each([
  [
    'a HEIC photo',
    () => '\0\0\0\x18ftypheic\0\0\0\0mif1heic',
    415,
    'This file is in HEIC format. Upload a PNG or JPG image.',
  ],
  ['a PDF', () => '%PDF-1.7\n1 0 obj\n<<>>\nendobj\n', 415, 'in PDF format'],
  ['an SVG', () => '<svg xmlns="http://www.w3.org/2000/svg"/>', 415, 'in SVG format'],
  ['a GIF', () => samplePicture().gif().toBuffer(), 415, 'in GIF format'],
  ['plain text', () => 'hello', 415, 'not an image'],
  ['an empty file', () => '', 400, 'The file is empty.'],
  ['half of a JPEG', halfOfAJpeg, 400, 'damaged or incomplete'],
  ['400 megapixels', () => pngClaiming(20_000, 20_000), 413, 'The limit is 120 megapixels.'],
  ['a byte past 20 MB', () => Buffer.alloc(20 * 2 ** 20 + 1), 413, 'larger than 20 MB'],
])('%s named cover.png is refused for what it is', async (_, makeBytes, status, message) => {
  const before = await storedFiles();
  const reply = await admin.post(
    '/events',
    await eventForm({ coverImage: file(await makeBytes()) }),
  );
  expect(reply).toMatchObject({
    status,
    body: { errors: { coverImage: expect.stringContaining(message) } },
  });
  expect(await storedFiles()).toEqual(before);
});

test('no file outlives a failed edit, a replaced cover or a deleted event', async () => {
  const before = await storedFiles();
  const event = await addEvent(admin, { coverImage: await sampleCover() });
  const withFirstCover = await storedFiles();
  const coverImage = file(await samplePicture().jpeg().toBuffer());
  const edit = (fields) =>
    admin.put(`/events/update/${event.id}`, multipart({ coverImage, ...fields }));

  expect((await edit({ availableTickets: 11 })).status).toBe(400);
  expect(await storedFiles()).toEqual(withFirstCover);

  const { data } = (await edit({})).body;
  expect((await fetchCover(data.coverImage)).statusCode).toBe(200);
  expect((await fetchCover(event.coverImage)).statusCode).toBe(404);

  await admin.delete(`/events/delete/${event.id}`);
  expect(await storedFiles()).toEqual(before);
});

test('only stored covers are served, and only at the stored widths', async () => {
  const { coverImage } = await addEvent(admin, { coverImage: await sampleCover() });
  expect((await fetchCover(`${coverImage}?w=500`)).json().message).toBe(
    'The width must be one of 480, 960, 1600.',
  );
  for (const name of ['nothing.png', '..%2F..%2Fsecret', `${coverImage}.480.webp`]) {
    const { statusCode, headers } = await fetchCover(name);
    expect([statusCode, headers['cache-control']]).toEqual([404, 'no-store']);
  }
});
