import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { Header, type HeaderData } from 'tar';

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
