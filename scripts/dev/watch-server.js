import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rspack } from '@rspack/core';
import config from '../../server/rspack.config.js';
import { ROOT } from '../run.js';

// Not server/dist, which is the production build's. The server finds the site above `server/`.
const OUTPUT_DIR = join(ROOT, 'server', 'node_modules', '.foyer-dev');

/**
 * Keeps the server built, and restarts it after each good build.
 * @param {Record<string, string>} settings
 */
export function watchServer(settings) {
  const compiler = rspack({
    ...config,
    context: join(ROOT, 'server'),
    devtool: 'source-map',
    output: { ...config.output, path: OUTPUT_DIR, clean: false },
  });
  let child;
  let runningHash;
  let restarting = Promise.resolve();

  async function stop() {
    if (child?.exitCode === null && child.kill()) await once(child, 'exit');
  }

  async function restart() {
    await stop();
    child = fork(join(import.meta.dirname, 'run-server.js'), [join(OUTPUT_DIR, 'index.js')], {
      env: { ...process.env, ...settings },
      execArgv: ['--enable-source-maps'],
    });
    await new Promise((resolve) => child.once('message', resolve).once('exit', resolve));
  }

  function onBuilt(error, stats) {
    if (error || stats.hasErrors()) {
      console.error(`The server failed to build:\n${error ?? stats.toString('errors-only')}`);
    } else if (stats.hash !== runningHash) {
      runningHash = stats.hash;
      console.log('Built the server');
      restarting = restarting.then(restart);
    }
  }

  return {
    start() {
      mkdirSync(OUTPUT_DIR, { recursive: true });
      writeFileSync(join(OUTPUT_DIR, 'package.json'), '{ "type": "module" }');
      compiler.watch({ aggregateTimeout: 100 }, onBuilt);
    },
    /** Resolves once a restart is over, so that a request made meanwhile does not fail. */
    settled: () => restarting,
    async close() {
      await new Promise((resolve) => compiler.close(resolve));
      await restarting;
      await stop();
    },
  };
}
