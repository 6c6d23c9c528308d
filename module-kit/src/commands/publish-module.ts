import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiRoutes } from '@foyer-club/shared/internal/routes';
import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { create as createTar } from 'tar';
import { importFromKit } from './installed-kit.js';
import { readConnection, type Connection } from './read-connection.js';
import { callRegistry, NoAnswer, readModules } from './registry-client.js';
import { summariseBuildError } from './summarise-build-error.js';

export interface PublishOptions {
  version?: string;
  preview?: boolean;
  canary?: number;
}

type Query = ApiRoutes['POST /platform/modules/{name}/versions']['params'];
type Reply = ApiRoutes['POST /platform/modules/{name}/versions']['reply'];

const RETRY_PAUSE_MS = 1000;

function queryOf({ preview, canary }: PublishOptions): Query {
  if (canary) return { as: 'canary', percent: canary };
  return { as: preview ? 'preview' : 'release' };
}

const isBuilt = (dir: string): boolean =>
  existsSync(join(dir, 'manifest.json')) && !existsSync(join(dir, 'module.config.ts'));

async function upload(connection: Connection, dir: string, options: PublishOptions): Promise<void> {
  const manifest = await readFile(join(dir, 'manifest.json'), 'utf8');
  const { name, version } = JSON.parse(manifest) as ModuleManifest;
  if (options.version !== undefined && options.version !== version) {
    throw new Error(`${dir} is already built as ${version}, so --version cannot rename it.`);
  }
  // A built-in module's build for the server is no part of a version.
  const paths = (await readdir(dir)).filter((path) => path !== 'drawing.cjs');
  const archive = await buffer(createTar({ cwd: dir, gzip: true, portable: true }, paths));

  const size = `${Math.ceil(archive.length / 1024)} KB`;
  console.log(`Uploading ${name} ${version} (${size}) to ${connection.siteUrl}`);
  const send = (): Promise<Reply> =>
    callRegistry(connection, 'POST /platform/modules/{name}/versions', {
      path: { name },
      params: queryOf(options),
      body: new Blob([archive], { type: 'application/gzip' }),
    });
  const { message, previewUrl = '' } = await send().catch(async (error: Error) => {
    if (!(error instanceof NoAnswer)) throw error;
    // The site knows a build that it already has, so sending it twice is harmless.
    console.log(`${error.message.replace(/\.$/, '')}. Trying once more.`);
    await sleep(RETRY_PAUSE_MS);
    return send().catch((second: Error & { code?: string }): Reply => {
      if (second.code !== 'version_unchanged') throw second;
      return { message: `${name} ${version} is live.`, version };
    });
  });
  console.log(message.includes(previewUrl) ? message : `${message}\n${previewUrl}`);
  if (options.preview || options.canary) {
    const flag = options.preview ? '--preview' : '--canary';
    console.log(
      `To release this very build, publish again without ${flag}, or run: foyer module release ${name} ${version}`,
    );
  }
}

export async function publishModule(dir: string, options: PublishOptions): Promise<void> {
  const connection = readConnection(dir);
  await readModules(connection);
  if (isBuilt(dir)) return upload(connection, dir, options);

  const { buildModule } = await importFromKit(dir, '.');
  // Not into dist/: a built-in module's is what the installed release serves.
  const distDir = await mkdtemp(join(tmpdir(), 'foyer-publish-'));
  try {
    console.log(`Building ${dir}`);
    const { version } = await buildModule(dir, options.version, distDir).catch((error: Error) => {
      throw new Error(`The build failed: ${summariseBuildError(error.message)}`);
    });
    await upload(connection, join(distDir, version), options);
  } finally {
    await rm(distDir, { recursive: true, force: true });
  }
}
