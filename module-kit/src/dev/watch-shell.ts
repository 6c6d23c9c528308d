import { join } from 'node:path';
import { shellConfig } from '../build/build-shell.js';
import { CLIENT_DIR, forDevelopment, withReactRefresh } from './dev-config.js';
import { DEV_PATH } from './dev-status.js';
import { watchBuild, type WatchedBuild } from './watch-build.js';

export const SHELL_PATH = `${DEV_PATH}shell/`;

/** Keeps the shell built, with a development React. */
export function watchShell(dir: string, onRebuilt: () => void): Promise<WatchedBuild> {
  const config = withReactRefresh(forDevelopment(shellConfig(dir)));
  return watchBuild(
    {
      ...config,
      entry: { shell: [join(CLIENT_DIR, 'apply-updates.ts'), './src/main.tsx'] },
      output: { ...config.output, publicPath: SHELL_PATH },
    },
    onRebuilt,
  );
}
