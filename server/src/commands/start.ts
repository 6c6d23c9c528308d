import { buildApp } from '../app';
import { startBackgroundWork } from '../background-work';
import type { App } from '../http/app-type';
import { INSTALL_DIR } from '../install-dir';
import { installBuiltins } from '../platform/install-builtins';
import type { Settings } from '../settings/read-settings';
import type { Site } from '../site';
import { ensureFirstAdmin } from '../users/first-admin';

// A sell-out opens connections faster than the default queue of 511 lets them in.
const BACKLOG = 4096;

const TRY_THE_DEMO =
  'This site starts empty. For one full of sample events and posts, run `npm run demo` (or `foyer demo`).';

async function listen(app: App, { HOST, PORT }: Settings): Promise<void> {
  await app
    .listen({ host: HOST, port: PORT, backlog: BACKLOG })
    .catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE'
        ? new Error(`Port ${PORT} is in use. Stop what is using it, or set PORT to another.`)
        : error;
    });
}

/**
 * Serves the site until the process is told to stop, and then finishes what it has begun.
 * A `notice` is printed under the site's address.
 */
export async function start(site: Site, notice?: string): Promise<void> {
  const { settings, print } = site;
  const app = await buildApp(site);
  await installBuiltins(site, INSTALL_DIR);
  // Printed at once, so that a taken port cannot lose a password that is shown only once.
  const firstAdmin = await ensureFirstAdmin(site);
  if (firstAdmin) {
    print(
      `Log in as the first admin. This is shown only once:\n  Email:    ${firstAdmin.email}\n  Password: ${firstAdmin.password}\n`,
    );
  }
  await listen(app, settings);
  const background = startBackgroundWork(site);

  const stop = async (): Promise<void> => {
    await app.close();
    await background.stop();
    await site.db.close();
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());

  const lines = [`Foyer is running at ${settings.PUBLIC_URL}`];
  if (notice) lines.push('', notice);
  else if (firstAdmin) lines.push('', TRY_THE_DEMO);
  if (!settings.SMTP_URL) {
    lines.push(
      '',
      `SMTP_URL is not set: mail is written to ${settings.DATA_DIR}/mail, and codes and links are printed here.`,
    );
  }
  print(lines.join('\n'));
}
