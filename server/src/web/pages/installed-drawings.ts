import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import type {
  BootData,
  Drawn,
  ModuleManifest,
  RegistryModule,
} from '@foyer-club/shared/internal/rules';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { SHELL_DIR } from './read-shell-build';

const DRAWING_FILE = 'drawing.cjs';

type Require = (name: string) => unknown;

/** What `shell/src/drawing/draw-page.tsx` exports. */
interface ShellDrawing {
  install: (container: string, run: (require: Require) => unknown) => void;
  drawPage: (
    address: string,
    boot: BootData & { drawn: Drawn },
  ) => Promise<{ markup: string; drawn: Drawn; isWhole: boolean }>;
}

/** A module that came with this release, and with a build for the server. */
interface DrawnModule {
  dir: string;
  manifest: ModuleManifest;
}

async function findModules(): Promise<DrawnModule[]> {
  const found: DrawnModule[] = [];
  for (const folder of await readdir(INSTALL_DIR)) {
    const dist = join(INSTALL_DIR, folder, 'dist');
    if (!folder.startsWith('mf-') || !existsSync(dist)) continue;
    const dir = join(dist, (await readdir(dist))[0] ?? '');
    if (!existsSync(join(dir, DRAWING_FILE))) continue;
    const manifest = await readFile(join(dir, 'manifest.json'), 'utf8');
    found.push({ dir, manifest: JSON.parse(manifest) as ModuleManifest });
  }
  return found;
}

/** Not `require`, since a module's imports are the shell's to answer. */
async function compileBuild(dir: string): Promise<(require: Require) => unknown> {
  const filename = join(dir, DRAWING_FILE);
  const run = compileFunction(await readFile(filename, 'utf8'), ['module', 'require'], {
    filename,
  }) as (module: object, require: Require) => void;
  return (require) => {
    const module = { exports: {} };
    run(module, require);
    return module.exports;
  };
}

async function loadShell(): Promise<ShellDrawing> {
  const run = await compileBuild(SHELL_DIR);
  const shell = run(createRequire(join(SHELL_DIR, DRAWING_FILE))) as ShellDrawing;
  for (const { dir, manifest } of await listModules()) {
    shell.install(manifest.container, await compileBuild(dir));
  }
  return shell;
}

/** Does `work` on first use, and again only if that failed. */
function onFirstUse<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () =>
    (result ??= work().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}

const listModules = onFirstUse(findModules);

/** Code is read from the installation's own folders, and never from the store that uploads go to. */
export const loadDrawing = onFirstUse(loadShell);

/** The installation's folder of this very version, if the server can draw its pages. */
export async function drawnFolderOf(module: RegistryModule): Promise<string | undefined> {
  const keys = ['name', 'version', 'container'] as const;
  const installed = await listModules();
  return installed.find(({ manifest }) => keys.every((key) => manifest[key] === module[key]))?.dir;
}
