import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { samplePicture } from '../../../test/sample-events';
import { atOnce } from '../../../test/replies';
import { multipart, useTestSite } from '../../../test/test-site';
import { themeOf, themeUrl } from './theme';

const t = useTestSite();
let admin;
beforeAll(async () => (admin = await t.newAccount('admin')));

const upload = (bytes) => admin.put('/club/logo', multipart({ logo: new File([bytes], 'a.png') }));
const logoFiles = () => readdir(join(t.site.settings.DATA_DIR, 'uploads/clubLogo'));

test('a logo is served, and replacing or removing it leaves no file behind', async () => {
  const picture = await samplePicture().png().toBuffer();
  await atOnce(3, () => upload(picture));
  const { logo } = (await t.visitor.get('/club')).body.data;
  expect((await t.app.inject(logo)).headers['content-type']).toBe('image/png');

  const refused = await upload('<svg xmlns="http://www.w3.org/2000/svg"/>');
  expect(refused.body.errors.logo).toBe('This file is in SVG format. Upload a PNG or JPG image.');
  expect((await t.app.inject(`${logo}?w=480`)).statusCode).toBe(200);

  expect((await admin.delete('/club/logo')).body.data).not.toHaveProperty('logo');
  expect(await logoFiles()).toEqual([]);
});

test('the accent colours the stylesheet and the mails, and only its own address is cached', async () => {
  const oldUrl = themeUrl((await t.visitor.get('/club')).body.data);
  const { body } = await admin.put('/club', { accent: '#1d4ed8' });

  const sheet = await t.app.inject(themeUrl(body.data));
  expect(sheet.body).toBe(':root{--accent:#1d4ed8;--on-accent:#ffffff}');
  expect(sheet.headers['cache-control']).toContain('immutable');
  expect((await t.app.inject(oldUrl)).headers['cache-control']).toBe('no-store');

  await admin.post('/club/testMail');
  expect((await t.deliverMail())[0].html).toContain('background:#1d4ed8;color:#ffffff');
});

test('text on any accent has AA contrast', () => {
  const luminance = (colour) => {
    const [r, g, b] = [...Buffer.from(colour.slice(1), 'hex')]
      .map((byte) => byte / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 3, maxLength: 3 }), (bytes) => {
      const theme = themeOf({ accent: `#${Buffer.from(bytes).toString('hex')}` });
      const [dark, light] = Object.values(theme)
        .map(luminance)
        .sort((a, b) => a - b);
      return (light + 0.05) / (dark + 0.05) >= 4.5;
    }),
    { seed: 1, numRuns: 2000, examples: [[Uint8Array.of(0x79, 0x79, 0x79)]] },
  );
});
