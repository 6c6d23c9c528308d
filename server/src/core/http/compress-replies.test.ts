import { brotliDecompressSync } from 'node:zlib';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
const headers = { 'accept-encoding': 'gzip, br' };

test.each(['/api/openapi.json', '/logIn'])(
  '%s is compressed for those who accept it',
  async (url) => {
    const [plain, compressed] = [await t.app.inject(url), await t.app.inject({ url, headers })];
    expect(compressed.headers).toMatchObject({
      'content-encoding': 'br',
      vary: expect.stringContaining('accept-encoding'),
    });
    expect(String(brotliDecompressSync(compressed.rawPayload))).toBe(plain.body);
  },
);

test('a page that was asked for with a preview token is not compressed', async () => {
  const page = await t.app.inject({ url: '/logIn?preview=secret', headers });
  expect(page.statusCode).toBe(200);
  expect(page.headers).not.toHaveProperty('content-encoding');
});
