import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { INSTALL_DIR } from '../../core/config/install-dir';

export const SHELL_DIR = join(INSTALL_DIR, 'shell', 'dist');

export interface ShellBuild {
  /** What every page loads. */
  entryFiles: string[];
  files: string[];
  /** For each package that the shell shares with modules, the names that it exports. */
  provides: Record<string, string[]>;
}

export async function readShellBuild(): Promise<ShellBuild> {
  const manifest = await readFile(join(SHELL_DIR, 'manifest.json'), 'utf8').catch(
    (cause: unknown) => {
      throw new Error('The shell is not built. Run `npm run build` first.', { cause });
    },
  );
  return JSON.parse(manifest) as ShellBuild;
}
