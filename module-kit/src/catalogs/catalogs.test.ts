import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const KIT = join(__dirname, '../../bin/foyer-kit.js');

let dir;
beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'foyer-kit-'));
  await mkdir(join(dir, 'src'));
});
afterEach(() => rm(dir, { recursive: true }));

const write = (path, text) => writeFile(join(dir, path), text);
const catalog = () => readFile(join(dir, 'locales/ar.po'), 'utf8');
const translate = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [KIT, 'translate', dir, ...args], (error, out, err) =>
      resolve({ failed: Boolean(error), said: out + err }),
    ),
  );

test('the check fails until every text has a sound translation, which updates then keep', async () => {
  await write('src/page.tsx', `t('Hi, {name}', { name });`);
  await translate('--add', 'ar');
  const empty = await catalog();
  const saying = (text) => empty.replace(/msgstr ""\s*$/, `msgstr "${text}"\n`);
  expect(await translate('--check')).toMatchObject({
    failed: true,
    said: expect.stringContaining('has no translation'),
  });

  await write('locales/ar.po', saying('أهلًا {nom}'));
  expect((await translate('--check')).said).toContain('has {nom}, which the English does not');

  // As Notepad saves it.
  await write('locales/ar.po', `\ufeff${saying('أهلًا {name}').replaceAll('\n', '\r\n')}`);
  expect(await translate('--check')).toMatchObject({ failed: false });

  await write('src/more.ts', `plural(n, '{count} seat', '{count} seats', { context: 'left' });`);
  await translate();
  expect(await catalog()).toMatch(/msgctxt "left"[^]*msgstr\[5\] ""/);
  expect(await catalog()).toContain('أهلًا {name}');
});

test('a text that is put together in code is refused by its line', async () => {
  await write('src/page.tsx', '\nt(`Hi, ${name}`);');
  expect(await translate('--add', 'ar')).toMatchObject({
    failed: true,
    said: expect.stringContaining('src/page.tsx:2'),
  });
});
