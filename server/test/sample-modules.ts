import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installBuiltins } from '../src/registry/versions/install-builtins';
import { createCaller, type Caller } from './caller';
import { archiveOf, entriesOf, type Sample } from './sample-archives';
import type { TestSite } from './test-site';

export * from './sample-archives';

export const GZIP = { 'content-type': 'application/gzip' };

export const upload = (caller: Caller, name: string, archive: Buffer, query = '') =>
  caller.send('POST', `/platform/modules/${name}/versions?${query}`, archive, GZIP);

export const publish = (caller: Caller, sample: Sample, query = '') =>
  upload(caller, sample.name, archiveOf(entriesOf(sample)), query);

export const previewTokenOf = ({ body }) => new URL(body.previewUrl).searchParams.get('preview');

export const statusOf = async (admin: Caller, name: string) =>
  (await admin.get('/platform/modules')).body.modules.find((module) => module.name === name);

/** The module as a browser with these cookies gets it. The jar keeps what the server sets. */
export async function servedTo({ app }: Pick<TestSite, 'app'>, name: string, cookies = {}) {
  const { body } = await createCaller(app, { cookies }).get('/platform/registry');
  return body.modules.find((module) => module.name === name);
}

/** A server to race with. Two SQLite writers in one thread would block each other, so there it is `t`. */
export const rivalOf = async (t: TestSite) =>
  t.site.db.dialect === 'postgres' ? t.startSecondServer() : t;

/** Does what starting a release of Foyer that ships these modules does. Those not named `mf-*` are extras. */
export async function startRelease({ site }: Pick<TestSite, 'site'>, samples: Sample[]) {
  const installDir = await mkdtemp(join(site.settings.DATA_DIR, 'install-'));
  for (const sample of samples) {
    const folder = sample.name.startsWith('mf-') ? sample.name : join('extras', sample.name);
    const dir = join(installDir, folder, 'dist', sample.version ?? '1');
    await mkdir(dir, { recursive: true });
    for (const { path, content } of entriesOf(sample)) await writeFile(join(dir, path), content);
  }
  await installBuiltins(site, installDir);
}
