import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header, type HeaderData } from 'tar';
import { installBuiltins } from '../src/platform/install-builtins';
import { createCaller, type Caller } from './caller';
import type { TestSite } from './test-site';

type Entry = HeaderData & { path: string; content?: string | Buffer };

export interface Sample {
  name: string;
  version?: string;
  /** Paths, or `[parent, path]`. By default the module's own name. */
  routes?: (string | string[])[];
  /** Listed files beside, or in place of, `entry.js`. */
  files?: Record<string, string>;
  /** Replaces parts of the manifest. */
  manifest?: object;
}

export const GZIP = { 'content-type': 'application/gzip' };

/** Writes any entry as it is given, which a tar program would not. */
export function tarOf(entries: Entry[]) {
  const blocks = entries.flatMap(({ content = '', ...data }) => {
    const body = Buffer.from(content);
    const header = Buffer.alloc(512);
    new Header({ type: 'File', size: body.length, ...data }).encode(header);
    return [header, body, Buffer.alloc(-body.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

export const archiveOf = (entries: Entry[]) => gzipSync(tarOf(entries), { level: 1 });

/** What a build would make, without the wait. The manifest comes first. */
export function entriesOf({ name, version = '1', routes = [`/${name}`], ...sample }: Sample) {
  const files = Object.entries({ 'entry.js': `// ${name} ${version}`, ...sample.files });
  const manifest = {
    name,
    version,
    contract: 1,
    container: 'sample',
    entry: 'entry.js',
    routes: routes.map((route) => ({
      ...(typeof route === 'string' ? { path: route } : { parent: route[0], path: route[1] }),
      component: './page.tsx',
      access: 'anyone',
    })),
    menu: [],
    sideMenu: [],
    components: { './page.tsx': [] },
    imports: { react: ['useState'] },
    files: files.map(([path, content]) => ({
      path,
      size: Buffer.byteLength(content),
      sha256: createHash('sha256').update(content).digest('hex'),
    })),
    ...sample.manifest,
  };
  return [['manifest.json', JSON.stringify(manifest)], ...files].map(([path, content]) => ({
    path,
    content,
  }));
}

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

/** Does what starting a release of Foyer that ships these modules does. */
export async function startRelease({ site }: Pick<TestSite, 'site'>, samples: Sample[]) {
  const installDir = await mkdtemp(join(site.settings.DATA_DIR, 'install-'));
  for (const sample of samples) {
    const dir = join(installDir, sample.name, 'dist', sample.version ?? '1');
    await mkdir(dir, { recursive: true });
    for (const { path, content } of entriesOf(sample)) await writeFile(join(dir, path), content);
  }
  await installBuiltins(site, installDir);
}
