import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliDecompressSync } from 'node:zlib';

const KIT = join(__dirname, '../../bin/foyer-kit.js');
const PAGE = `
import { useState } from 'react';
import { Button, type Session } from '@foyer-club/shared';
import * as forms from '@foyer-club/shared/forms';
export default function Page() { return <Button>{useState('Hello')[0]}<forms.Form /></Button>; }`;

let dir;
beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'foyer-kit-'));
  await mkdir(join(dir, 'src'));
  await writeFile(join(dir, 'package.json'), '{ "version": "2.1.0" }');
  await writeFile(join(dir, 'src/page.tsx'), PAGE);
  await writeFile(
    join(dir, 'module.config.ts'),
    `export default { name: 'quiz', contract: 1, routes: [{ path: '/quiz', component: './src/page.tsx', access: 'anyone' }] };`,
  );
});
afterEach(() => rm(dir, { recursive: true }));

async function build(...args) {
  await promisify(execFile)(process.execPath, [KIT, 'build', dir, ...args]);
  const [version, ...others] = await readdir(join(dir, 'dist'));
  expect(others).toEqual([]);
  const read = (path) => readFile(join(dir, 'dist', version, path));
  return { read, ...JSON.parse(String(await read('manifest.json'))) };
}

test('a module builds alone, with no React or shared installed, and lists what it needs', async () => {
  const { version, imports, files, read, container } = await build();

  expect(version).toMatch(/^2\.1\.0-[\da-f]{10}$/);
  expect(imports).toEqual({
    '@foyer-club/shared': ['Button'],
    '@foyer-club/shared/forms': ['Form'],
    react: ['useState'],
    'react/jsx-runtime': ['jsx', 'jsxs'],
  });
  for (const { path, sha256 } of files) {
    expect(
      createHash('sha256')
        .update(await read(path))
        .digest('hex'),
    ).toBe(sha256);
  }
  expect(String(brotliDecompressSync(await read('entry.js.br')))).toContain(container);
});

test('the same source gives the same version, and any other a new version and container', async () => {
  const first = await build();
  expect((await build()).files).toEqual(first.files);
  expect((await build('--as', '3.0.0')).container).not.toBe(first.container);

  await writeFile(join(dir, 'src/page.tsx'), PAGE.replace('Hello', 'Goodbye'));
  const changed = await build();
  expect(changed.version).not.toBe(first.version);
  expect(changed.container).not.toBe(first.container);
});

test('a build that fails names the cause and keeps the last good one', async () => {
  const { version } = await build();
  await writeFile(join(dir, 'src/page.tsx'), `export { default } from './absent';`);

  await expect(build()).rejects.toThrow(/Can't resolve '\.\/absent'/);
  expect(await readdir(join(dir, 'dist'))).toEqual([version]);
});

test('a component with no default export fails the build, by its file', async () => {
  await writeFile(join(dir, 'src/page.tsx'), PAGE.replace('export default', 'export'));
  await expect(build()).rejects.toThrow(/src\/page\.tsx[^]*has no default export/);
});

test('the manifest keeps what is misspelt, and has the labels of the data translated', async () => {
  await symlink(join(__dirname, '../../../node_modules'), join(dir, 'node_modules'), 'junction');
  const declare = (more) =>
    writeFile(
      join(dir, 'module.config.ts'),
      `export default ${JSON.stringify({ name: 'quiz', ...more })};`,
    );
  const labelled = (label) => ({
    title: label,
    description: label,
    slots: [{ slot: 'event-page', componnet: './src/page.tsx' }],
    settings: { open: { type: 'boolean', label, hint: label } },
    collections: { a: { label, fields: { b: { label, mxa: 3 } } }, c: { feilds: {} } },
    route: [],
  });
  await declare(labelled('Quiz'));
  await promisify(execFile)(process.execPath, [KIT, 'translate', dir, '--add', 'ar']).catch(
    () => {},
  );
  const catalog = join(dir, 'locales/ar.po');
  const found = await readFile(catalog, 'utf8');
  await writeFile(catalog, found.replace('"Quiz"\nmsgstr ""', '"Quiz"\nmsgstr "مسابقة"'));
  expect(await build()).toMatchObject(labelled({ en: 'Quiz', ar: 'مسابقة' }));

  await declare({ version: '2' });
  await expect(build()).rejects.toThrow('cannot have the key "version"');
});

test('a build lists the packages whose code it carries, and React is not one of them', async () => {
  await symlink(join(__dirname, '../../../node_modules'), join(dir, 'node_modules'), 'junction');
  const page = `${PAGE}\nexport { Star } from 'lucide-react'; export { NoSuchName } from '@foyer-club/shared';`;
  await writeFile(join(dir, 'src/page.tsx'), page);
  const { bundled, imports } = await build();
  expect(bundled).toEqual(['lucide-react']);
  expect(imports['@foyer-club/shared']).toEqual(['Button', 'NoSuchName']);

  await writeFile(
    join(dir, 'src/page.tsx'),
    `export { createRoot as default } from 'react-dom/client';`,
  );
  expect((await build()).bundled).toContain('react-dom');
});
