// Pins a release in server/test/fixtures. `npm run fixture -- -g KIND` writes one kind alone.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createTestDatabase } from '@foyer-club/server/testing';
import { expect, test } from '@playwright/test';
import { create } from 'tar';
import { runProgram } from '../support/command-line';
import { startSite } from '../support/site';
import { buildSampleQuiz } from './build-sample-quiz';
import { INSTALLED } from '../support/copy-installation';
import { withSampleSite } from './with-sample-site';

const FIXTURES = fileURLToPath(new URL('../../server/test/fixtures', import.meta.url));

function fixture(kind: string, write: (folder: string) => Promise<unknown>) {
  test(kind, async () => {
    const { version } = JSON.parse(await readFile(join(INSTALLED, 'package.json'), 'utf8'));
    const folder = join(FIXTURES, `${version}-${kind}`);
    // This fails if the folder exists, so a released fixture is never rewritten.
    await mkdir(folder);
    await write(folder).catch(async (error) => {
      await rm(folder, { recursive: true });
      throw error;
    });
  });
}

async function outputOf(...call: Parameters<typeof runProgram>) {
  const { code, stdout, stderr } = await runProgram(...call);
  expect(code, stderr).toBe(0);
  return stdout;
}

async function packDataFolder(dataDir: string, folder: string) {
  await rm(join(dataDir, 'mail'), { recursive: true });
  const file = join(folder, 'data.tar.gz');
  await create({ file, cwd: dataDir, gzip: true, portable: true }, ['.']);
}

fixture('backup', (folder) =>
  withSampleSite(folder, {}, ({ dataDir, env }, bin) =>
    outputOf(dataDir, [process.execPath, bin, 'backup', join(folder, 'backup.tar.gz')], env),
  ),
);

fixture('data', (folder) =>
  withSampleSite(folder, {}, (site) => site.restart(() => packDataFolder(site.dataDir, folder))),
);

// Use the oldest PostgreSQL that Foyer supports: a newer one's dump may not load there.
fixture('postgres', async (folder) => {
  const { url, drop } = await createTestDatabase();
  await withSampleSite(folder, { DATABASE_URL: url! }, (site) =>
    site.restart(async () => {
      await packDataFolder(site.dataDir, folder);
      const dump = await outputOf(folder, ['pg_dump', '--inserts', '--no-owner', '--no-acl', url!]);
      // Only psql knows these two commands.
      await writeFile(join(folder, 'dump.sql'), dump.replace(/^\\(un)?restrict .*\n/gm, ''));
    }),
  ).finally(drop);
});

fixture('api', async (folder) => {
  const site = await startSite();
  const description = await site.call(undefined, 'GET /openapi.json').finally(site.close);
  await writeFile(join(folder, 'openapi.json'), `${JSON.stringify(description)}\n`);
});

fixture('module', (folder) => buildSampleQuiz(join(folder, 'module.tar.gz')));
