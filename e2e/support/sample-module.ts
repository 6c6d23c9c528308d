import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildModule } from '@foyer-club/module-kit';
import type { Site } from './site';

interface SampleModule {
  name: string;
  version: string;
  /** The source of `src/page.tsx`. By default, a heading with the name and version. */
  page?: string;
  /** Further files of `src/`. */
  sources?: Record<string, string>;
  /** Replaces parts of the declaration, which has one public route, `/NAME`. */
  declaration?: object;
}

/** Builds a tiny module with the real kit, and gives the archive that a team would upload. */
export async function buildSampleModule({
  name,
  version,
  page,
  sources,
  declaration,
}: SampleModule) {
  const dir = await mkdtemp(join(tmpdir(), 'foyer-module-'));
  const routes = [{ path: `/${name}`, component: './src/page.tsx', access: 'anyone' }];
  const files = {
    'package.json': '{}',
    'module.config.ts': `export default ${JSON.stringify({ name, contract: 1, routes, ...declaration })};`,
    'src/page.tsx': page ?? `export default () => <h1>${name} ${version}</h1>;`,
    ...Object.fromEntries(
      Object.entries(sources ?? {}).map(([path, source]) => [`src/${path}`, source]),
    ),
  };
  try {
    await mkdir(join(dir, 'src'));
    for (const [path, content] of Object.entries(files)) await writeFile(join(dir, path), content);
    const { files: built } = await buildModule(dir, version);
    const { stdout: archive } = await promisify(execFile)(
      'tar',
      ['-cz', 'manifest.json', ...built.map(({ path }) => path)],
      {
        cwd: join(dir, 'dist', version),
        encoding: 'buffer',
        env: { ...process.env, COPYFILE_DISABLE: '1' },
      },
    );
    return { name, version, archive };
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/** Builds and uploads a sample module. `query` is such as `as=canary&percent=10`. */
export async function publishModule(site: Site, sample: SampleModule, query = 'as=release') {
  const { archive } = await buildSampleModule(sample);
  return site.call(
    site.admin,
    `POST /platform/modules/${sample.name}/versions?${query}`,
    new Blob([archive], { type: 'application/gzip' }),
  );
}
