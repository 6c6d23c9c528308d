// Installs and builds whatever is out of date. It runs on a fresh clone, so it imports no package.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { main, ROOT, run } from './run.js';

// `npm pack --json` runs this too, and owns standard output.
const stdio = ['ignore', process.stderr, process.stderr];

const NOT_GLOBAL =
  'npm cannot build Foyer during a global install. Install it without --global, or run `npm pack` in a clone and install that file.';

const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function install() {
  const installedAt = changedAt('node_modules/.package-lock.json');
  if (installedAt >= changedAt('package-lock.json')) return;

  console.error('Installing dependencies. The first time, this can take a few minutes.');
  const command = installedAt ? ['install', '--no-save'] : ['ci'];
  const env = { ...process.env, FOYER_INSTALLING: '1' };
  run(['npm', ...command, '--include=dev', '--no-dry-run', '--no-audit', '--no-fund'], {
    stdio,
    env,
  });
}

await main(() => {
  // The install above runs this script again, as the package's `prepare`.
  // And npm 10 runs `prepare` even when it is told to ignore scripts.
  const { FOYER_INSTALLING, npm_lifecycle_event, npm_config_ignore_scripts } = process.env;
  if (FOYER_INSTALLING || (npm_lifecycle_event === 'prepare' && npm_config_ignore_scripts)) return;
  if (!['install', 'ci'].includes(process.env.npm_command)) install();
  // Before 12, npm passes --global on to the install that should fetch a git dependency's tools.
  else if (process.env.npm_config_global && !changedAt('node_modules')) throw new Error(NOT_GLOBAL);
  run(['npx', 'nx', 'run-many', '--target=build', '--output-style=dynamic-legacy'], { stdio });
});
