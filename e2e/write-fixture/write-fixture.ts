// Writes a release's sample site to server/test/fixtures: as a backup, or with AS=data as its data folder.
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { create } from 'tar';
import { entriesOf } from '../../server/test/sample-modules';
import { runProgram } from '../support/command-line';
import { FOYER_BIN } from '../support/server-process';
import { startSite } from '../support/site';
import { fillSampleSite } from './fill-sample-site';

const FIXTURES = fileURLToPath(new URL('../../server/test/fixtures', import.meta.url));
const RELEASE_DIR = join(dirname(FOYER_BIN), '..');
const KIND = process.env.AS === 'data' ? 'data' : 'backup';

/** The release with one tiny built-in module in place of its own five, which are too large to keep. */
async function copyRelease() {
  const dir = await mkdtemp(join(tmpdir(), 'foyer-release-'));
  for (const part of ['package.json', 'bin', 'server/dist', 'shell/dist', 'module-kit/dist']) {
    await cp(join(RELEASE_DIR, part), join(dir, part), { recursive: true });
  }
  await symlink(join(RELEASE_DIR, 'node_modules'), join(dir, 'node_modules'));
  const builtin = join(dir, 'mf-public/dist/sample');
  await mkdir(builtin, { recursive: true });
  for (const { path, content } of entriesOf({ name: 'mf-public', version: 'sample' })) {
    await writeFile(join(builtin, path), content);
  }
  return dir;
}

test('write the fixture', async () => {
  const { version } = JSON.parse(await readFile(join(RELEASE_DIR, 'package.json'), 'utf8'));
  const folder = join(FIXTURES, `${version}-${KIND}`);
  const file = join(folder, `${KIND}.tar.gz`);
  const release = await copyRelease();
  const bin = join(release, 'bin/foyer.js');
  const site = await startSite({ ADMIN_PASSWORD: 'sample password' }, bin);
  site.admin.password = 'sample password';

  try {
    const facts = await fillSampleSite(site);
    await mkdir(folder, { recursive: true });
    if (KIND === 'data') {
      await rm(join(site.dataDir, 'mail'), { recursive: true });
      await site.restart(() =>
        create({ file, cwd: site.dataDir, gzip: true, portable: true }, ['.']),
      );
    } else {
      const backup = await runProgram(
        site.dataDir,
        [process.execPath, bin, 'backup', file],
        site.env,
      );
      expect(backup.code, backup.stderr).toBe(0);
    }
    await writeFile(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
  } finally {
    await site.close();
    await rm(release, { recursive: true });
  }
});
