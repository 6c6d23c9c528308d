// Runs server, shell and modules from source on one address, each rebuilt when it is saved.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './free-port.js';
import { main, ROOT, run } from './run.js';

/** The kit runs from its build, and the server starts from those of the shell and the modules. */
function buildOnce() {
  try {
    run([process.execPath, 'scripts/build.js']);
  } catch (error) {
    if (!['module-kit', 'shell'].every((name) => existsSync(join(ROOT, name, 'dist')))) throw error;
    console.error('Starting all the same, so that you can fix this with hot reload.');
  }
}

function modulesIn(parent) {
  const dirs = readdirSync(parent).map((name) => join(parent, name));
  return dirs.filter((dir) => existsSync(join(dir, 'module.config.ts')));
}

await main(async () => {
  buildOnce();
  // Imported only now: on a fresh clone, nothing was installed a moment ago.
  const { startProxy } = await import('../module-kit/dist/dev/start-proxy.js');
  const { untilInterrupted } = await import('../module-kit/dist/dev/run-dev.js');
  const { watchServer } = await import('./dev/watch-server.js');

  if (existsSync('.env')) process.loadEnvFile();
  const port = Number(process.env.PORT || 3000);
  const serverPort = await freePort();
  const server = watchServer({
    HOST: '127.0.0.1',
    PORT: String(serverPort),
    PUBLIC_URL: `http://localhost:${port}`,
  });
  const proxy = await startProxy({
    port,
    shellDir: join(ROOT, 'shell'),
    moduleDirs: [ROOT, join(ROOT, 'teams')].filter(existsSync).flatMap(modulesIn),
    findSite: () => server.settled().then(() => `http://127.0.0.1:${serverPort}`),
  });

  server.start();
  await untilInterrupted();
  await Promise.all([proxy.close(), server.close()]);
});
