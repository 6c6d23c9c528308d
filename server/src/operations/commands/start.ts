import { buildApp } from '../../app';
import { startBackgroundWork } from '../../background-work';
import { prepareDrain } from '../../core/http/drain';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { installBuiltins } from '../../registry/versions/install-builtins';
import { warnOfOtherSecrets } from '../../core/config/compare-secrets';
import type { Site } from '../../core/site';
import { ensureFirstAdmin } from '../../accounts/users/first-admin';
import { listen } from './listen';
import { stopOnSignal } from './stop-on-signal';

const TRY_THE_DEMO =
  'This site starts empty. For one full of sample events and posts, run `npm run demo` (or `foyer demo`).';

/**
 * Serves the site until the process is told to stop, and then finishes what it has begun.
 * A `notice` is printed under the site's address.
 */
export async function start(site: Site, notice?: string): Promise<void> {
  const { settings, print } = site;
  // A log on a full disk, or one that nobody reads any more, must not end the server.
  process.stdout.on('error', () => {});
  const app = await buildApp(site);
  const drain = prepareDrain(app);
  await installBuiltins(site, INSTALL_DIR);
  await warnOfOtherSecrets(site);
  // Printed at once, so that a taken port cannot lose a password that is shown only once.
  const firstAdmin = await ensureFirstAdmin(site);
  if (firstAdmin) {
    print(
      `Log in as the first admin. This is shown only once:\n  Email:    ${firstAdmin.email}\n  Password: ${firstAdmin.password}\n`,
    );
  }
  await listen(app, settings);
  const background = startBackgroundWork(site);

  stopOnSignal(site, async () => {
    await Promise.all([drain(), background.stop()]);
    await site.db.close();
  });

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
