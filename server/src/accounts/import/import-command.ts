import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '@foyer-club/shared/rules';
import type { Command } from 'commander';
import { Upload } from '../../core/http/multipart-upload';
import { COMMAND_LINE } from '../../core/journal/named';
import type { Site } from '../../core/site';
import type { ImportReport } from './import-replies';
import { importUsers } from './import-users';

function toJson({ users, existing, problems }: ImportReport): string {
  const taken = existing.map(({ row, email }) => ({
    row,
    message: `${email} already has an account, which stays as it is.`,
  }));
  return JSON.stringify({
    users: users.map(({ row, ...user }) => user),
    problems: [...problems, ...taken].sort((a, b) => a.row - b.row),
  });
}

function toText({ users, existing, problems }: ImportReport, dryRun: boolean): string {
  return [
    ...users.map(
      ({ row, name, email, role }) =>
        `Row ${row}: ${name} <${email}>${role === 'user' ? '' : ` as ${role.toUpperCase()}`}`,
    ),
    ...problems.map(({ row, message }) => `Row ${row} is left out: ${message}`),
    `${dryRun ? 'To import' : 'Imported'}: ${users.length}. Already have an account: ${existing.length}. Left out: ${problems.length}.`,
    ...(dryRun ? ['This was a dry run, so nothing was changed.'] : []),
    ...(!dryRun && users.length > 0
      ? ['The running site mails each a link to set a password.']
      : []),
  ].join('\n');
}

export function addImportCommand(
  program: Command,
  withSite: (work: (site: Site) => Promise<void>) => Promise<void>,
): void {
  program
    .command('users')
    .description('manage accounts')
    .command('import')
    .description('make accounts from a member list, and invite them to set a password')
    .argument('<file>', 'a CSV or xlsx file with a name and an e-mail column')
    .option('--dry-run', 'show what would happen, and change nothing', false)
    .option('--json', 'print the users and problems as JSON', false)
    .action(async (file: string, { dryRun, json }: { dryRun: boolean; json: boolean }) => {
      // One byte past the limit is enough to refuse a file of any size.
      const bytes = await buffer(createReadStream(file, { end: LIMITS.importBytes })).catch(
        (cause: Error) => {
          throw new Error(`${file} could not be read (${cause.message}).`, { cause });
        },
      );
      await withSite(async (site) => {
        const report = await importUsers(site, Upload.of('file', basename(file), bytes), {
          by: COMMAND_LINE,
          dryRun,
        });
        for (const note of report.notes) process.stderr.write(`${note}\n`);
        site.print(json ? toJson(report) : toText(report, dryRun));
      });
    });
}
