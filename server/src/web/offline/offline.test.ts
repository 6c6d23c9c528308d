import sharp from 'sharp';
import { useTestSite } from '../../../test/test-site';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { installBuiltins } from '../../registry/versions/install-builtins';

const t = useTestSite({ CLUB_NAME: 'Sample Club' });
beforeAll(() => installBuiltins(t.site, INSTALL_DIR));

test('the web manifest names the club, and its icons have the sizes that it says', async () => {
  const { name, icons } = (await t.app.inject('/manifest.webmanifest')).json();
  expect([name, icons.length]).toEqual(['Sample Club', 2]);
  for (const { src, sizes } of icons) {
    const { width, height } = await sharp((await t.app.inject(src)).rawPayload).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test('the offline plan lists the offline routes’ modules whole, and every file in it is served', async () => {
  const { page, bundles } = (await t.app.inject('/offline.json')).json();
  const files = bundles.flatMap(({ files }) => files);

  expect(new Set(files.join(' ').match(/mf-\w+(?=\/)/g))).toEqual(
    new Set(['mf-scanner', 'mf-tickets']),
  );
  expect(files).toEqual(
    expect.arrayContaining([expect.stringMatching(/\.wasm$/), ...page.match(/\/assets\/[^"]+/g)]),
  );
  for (const url of files) expect([url, (await t.app.inject(url)).statusCode]).toEqual([url, 200]);
});
