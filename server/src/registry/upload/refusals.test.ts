import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { archiveOf, entriesOf, publish, tarOf, upload } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin;
beforeAll(async () => (admin = await t.newAccount('admin')));

const MEGABYTE = 2 ** 20;
const [MANIFEST, ENTRY] = entriesOf({ name: 'quiz' });
const withEntries = (...entries) => archiveOf([MANIFEST, ENTRY, ...entries]);
const withManifest = (manifest) => archiveOf(entriesOf({ name: 'quiz', manifest }));
const listing = (path) => ({ files: [{ path, size: 0, sha256: '' }] });
// Gzip streams can be joined, which makes a bomb without compressing all of it.
const zeros = (megabytes) => Array(megabytes).fill(gzipSync(Buffer.alloc(MEGABYTE)));

async function expectRefusal(reply, status, cause) {
  expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(cause)]);
  expect((await admin.get('/platform/modules')).body.modules).toEqual([]);
  expect(existsSync(join(t.site.settings.DATA_DIR, 'modules'))).toBe(false);
}

test.each([
  [
    'imports useGone from @foyer-club/shared',
    withManifest({ imports: { '@foyer-club/shared': ['api', 'useGone'] } }),
  ],
  ['imports constructor, which', withManifest({ imports: { constructor: ['name'] } })],
  ['built for contract 2', withManifest({ contract: 2, routes: 'another shape' })],
  ['own copy of React', withManifest({ bundled: ['lucide-react', 'react'] })],
  ['own copy of @foyer-club/shared', withManifest({ bundled: ['@foyer-club/shared'] })],
  ['own copy of react-router', withManifest({ bundled: ['react-router'] })],
  ['entry.js is absent', archiveOf([MANIFEST])],
  ['entry.js has the wrong hash', archiveOf([MANIFEST, { ...ENTRY, content: '// quiz 9' }])],
  ['extra.js is not listed', withEntries({ path: 'extra.js' })],
  ['needs the file gone.js', withManifest({ components: { './page.tsx': ['gone.js'] } })],
  ['./page.tsx is not in the build', withManifest({ components: {} })],
  ['../up.js leaves', withEntries({ path: '../up.js' })],
  ['/root.js leaves', withEntries({ path: '/root.js' })],
  ['..\\up.js leaves', withEntries({ path: '..\\up.js' })],
  ['a/../../up.js leaves', withManifest(listing('a/../../up.js'))],
  ['soft is a link', withEntries({ path: 'soft', type: 'SymbolicLink', linkpath: 'entry.js' })],
  ['hard is a link', withEntries({ path: 'hard', type: 'Link', linkpath: 'entry.js' })],
  ['sparse is a link or special file', withEntries({ path: 'sparse', type: 'SparseFile' })],
  ['entry.js and Entry.js are one name', withEntries({ path: 'Entry.js' })],
  ['no manifest.json', archiveOf([ENTRY])],
  ['not valid JSON', archiveOf([{ ...MANIFEST, content: '{' }])],
  ['wrong at slots.0.slot', withManifest({ slots: [{ slot: 'footer' }] })],
  ['the module poll, but was sent as quiz', withManifest({ name: 'poll' })],
  ['“builtin” is reserved', withManifest({ version: 'builtin' })],
  ['not a whole gzipped tar', tarOf([MANIFEST, ENTRY])],
  ['not a whole gzipped tar', withEntries().subarray(0, -12)],
  ['not a whole gzipped tar', gzipSync(tarOf([MANIFEST, ENTRY]).subarray(0, 600))],
  ['not a whole gzipped tar', Buffer.alloc(0)],
  ['gzipped twice', gzipSync(withEntries())],
])('an upload is refused with “%s”, and leaves nothing', async (cause, archive) => {
  await expectRefusal(await upload(admin, 'quiz', archive), 400, cause);
});

test.each([
  ['react', 'cjs/react.production.js', 'React'],
  ['react-dom', 'cjs/react-dom.production.js', 'react-dom'],
  ['react-dom', 'cjs/react-dom-client.production.js', 'react-dom'],
  ['@foyer-club/shared', 'platform/platform-context.ts', '@foyer-club/shared'],
  ['@foyer-club/shared', 'session/browser-memory.ts', '@foyer-club/shared'],
])('%s’s %s is found in the code, though the manifest is silent', async (from, file, named) => {
  const code = await readFile(join(dirname(require.resolve(from)), file), 'utf8');
  const reply = await publish(admin, { name: 'quiz', files: { 'vendor.js': code } });
  await expectRefusal(reply, 400, `own copy of ${named},`);
});

test.each([
  [
    'files that only together are too large',
    '50 MB',
    () =>
      withEntries(
        { path: 'a', content: Buffer.alloc(MEGABYTE) },
        { path: 'b', size: 49 * MEGABYTE },
      ),
  ],
  [
    'a gigabyte after the archive’s end',
    '50 MB',
    () => Buffer.concat([withEntries(), ...zeros(1024)]),
  ],
  [
    '2,001 files',
    '2,000 files',
    () => withEntries(...Array.from({ length: 1999 }, (_, n) => ({ path: `f${n}` }))),
  ],
])('%s: refused by the limit of %s', async (_what, limit, archive) => {
  await expectRefusal(await upload(admin, 'quiz', archive()), 413, limit);
});

test('a wrong content type or query is named', async () => {
  await expectRefusal(
    await admin.post('/platform/modules/quiz/versions', {}),
    415,
    'application/gzip',
  );
  await expectRefusal(await publish(admin, { name: 'quiz' }, 'as=canary'), 400, 'needs a percent');
  await expectRefusal(
    await publish(admin, { name: 'quiz' }, 'as=canary&percent=101'),
    400,
    '1 to 100',
  );
});

test('an archive damaged anywhere is refused, never a crash or a hang', async () => {
  const damage = fc.array(fc.tuple(fc.nat(2047), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(damage, fc.nat(3000), async (bytes, length) => {
    const tar = tarOf([MANIFEST]);
    for (const [place, byte] of bytes) tar[place] = byte;
    expect((await upload(admin, 'quiz', gzipSync(tar.subarray(0, length)))).status).toBe(400);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
