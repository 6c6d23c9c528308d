import { join } from 'node:path';
import { CLIENT_DIR, forDevelopment } from './dev-config.js';
import { SHELL_PATH } from './dev-status.js';
import { watchBuild, type WatchedBuild } from './watch-build.js';

/** Keeps the shell built, with a development React. */
export async function watchShell(dir: string, onRebuilt: () => void): Promise<WatchedBuild> {
  // Imported here, because a team's repository lacks the packages that build the shell.
  const { shellConfig } = await import('../build/build-shell.js');
  const config = forDevelopment(shellConfig(dir), { refresh: true });
  return watchBuild(
    {
      ...config,
      entry: { shell: [join(CLIENT_DIR, 'apply-updates.ts'), './src/main.tsx'] },
      output: { ...config.output, publicPath: SHELL_PATH },
    },
    onRebuilt,
  );
}
