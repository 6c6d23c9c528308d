import type { Command } from 'commander';
import { addBackupCommands } from '../backup/backup-commands';
import { addDemoCommand } from '../demo/demo-command';
import { addTokenCommand } from '../../registry/tokens/token-command';
import { loadEnvFile } from '../../core/config/load-env-file';
import { readSettings, type Settings } from '../../core/config/read-settings';
import { openSite, type Site } from '../../core/site';
import { addImportCommand } from '../../accounts/import/import-command';
import { makeAdmin } from '../../accounts/users/make-admin';
import { requireSite } from './require-site';
import { start } from './start';

function loadSettings(): Settings {
  loadEnvFile('.env');
  return readSettings(process.env);
}

const openConfiguredSite = (): Promise<Site> => openSite(loadSettings());

async function withSite(work: (site: Site) => Promise<void>): Promise<void> {
  const site = await openConfiguredSite();
  try {
    await work(site);
  } finally {
    await site.db.close();
  }
}

async function withExistingSite(work: (site: Site) => Promise<void>): Promise<void> {
  await requireSite(loadSettings());
  await withSite(work);
}

/** The `foyer` commands that work on a site's own data, found through its settings. */
export function addSiteCommands(program: Command): void {
  program
    .command('start')
    .description('serve the site')
    .action(async () => start(await openConfiguredSite()));

  addDemoCommand(program);
  addTokenCommand(program, withExistingSite);
  addImportCommand(program, withSite);
  addBackupCommands(program, loadSettings);

  program
    .command('admin')
    .description('create an admin, or make an account one, and print a new password')
    .argument('<email>', "the account's e-mail address")
    .action((email: string) =>
      withSite(async (site) =>
        site.print(`${email.trim()} is an admin.\nPassword: ${await makeAdmin(site, email)}`),
      ),
    );
}
