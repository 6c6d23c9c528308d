import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { entriesOf } from '@foyer-club/server/testing';
import { copyInstallation } from '../support/copy-installation';
import { startSite, type Site } from '../support/site';
import { fillSampleSite } from './fill-sample-site';

/** The release with one tiny built-in module in place of its own five, which are too large to keep. */
async function copyRelease() {
  const dir = await mkdtemp(join(tmpdir(), 'foyer-release-'));
  await copyInstallation(dir);
  const builtin = join(dir, 'mf-public/dist/sample');
  await mkdir(builtin, { recursive: true });
  for (const { path, content } of entriesOf({ name: 'mf-public', version: 'sample' })) {
    await writeFile(join(builtin, path), content);
  }
  return dir;
}

/** Fills a site of the release, lets `keep` save it, and writes its facts.json into `folder`. */
export async function withSampleSite(
  folder: string,
  settings: Record<string, string>,
  keep: (site: Site, bin: string) => Promise<unknown>,
) {
  const release = await copyRelease();
  const bin = join(release, 'bin/foyer.js');
  const site = await startSite({ ADMIN_PASSWORD: 'sample password', ...settings }, bin);
  site.admin.password = 'sample password';

  try {
    const facts = await fillSampleSite(site);
    await keep(site, bin);
    await writeFile(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
  } finally {
    await site.close();
    await rm(release, { recursive: true });
  }
}
