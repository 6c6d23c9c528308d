import type { Command } from 'commander';
import type { Settings } from '../../core/config/read-settings';
import { describeContents, type Report } from './progress';

const report: Report = (line) => console.error(line);

/** These take settings and not a site, since opening one would create or migrate it. */
export function addBackupCommands(program: Command, loadSettings: () => Settings): void {
  program
    .command('backup')
    .description('write the database, uploads and modules to one archive, even while serving')
    .argument('<file>', 'the archive to write, such as club.tar.gz')
    .action(async (file: string) => {
      const { backUp } = await import('./back-up');
      const manifest = await backUp(loadSettings(), file, report);
      console.log(`Backed up ${describeContents(manifest)} to ${file}.`);
    });

  program
    .command('restore')
    .description('check a backup, and load it into a site that has never been started')
    .argument('<file>', 'an archive that `foyer backup` wrote')
    .action(async (file: string) => {
      const { restore } = await import('./restore');
      const { manifest, warning } = await restore(loadSettings(), file, report);
      console.log(`Restored ${describeContents(manifest)}, as they were at ${manifest.createdAt}.`);
      if (warning) console.log(warning);
    });
}
