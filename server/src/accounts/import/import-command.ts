import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '@foyer-club/shared/rules';
import { InvalidArgumentError, type Command } from 'commander';
import { Upload } from '../../core/http/multipart-upload';
import { COMMAND_LINE } from '../../core/journal/named';
import type { Site } from '../../core/site';
import type { ImportReport } from './import-replies';
import { importUsers } from './import-users';
import { choicesText, readChoices } from './list-fields';
import { nameColumn } from './refusals';

interface Options {
  dryRun: boolean;
  json: boolean;
  columns?: string;
}

function checkChoices(text: string): string {
  const { error } = choicesText.safeParse(text);
  if (error) throw new InvalidArgumentError(error.issues[0]?.message ?? '');
  return text;
}

/** How the file was read, for standard error. */
function toNotes({ users, columns, notes }: ImportReport): string[] {
  const read = columns.flatMap((column) =>
    column.fills.map((field) => `${field} from ${nameColumn(column)}`),
  );
  const optedOut = users.filter((user) => user.optedOut).length;
  return [
    `Read: ${read.join(', ')}.`,
    ...notes,
    ...(optedOut > 0 ? [`Opted out of mail, and so not invited: ${optedOut}.`] : []),
  ];
}

function toJson({ users, existing, problems }: ImportReport): string {
  const taken = existing.map(({ row, email }) => ({
    row,
    message: `${email} already has an account, which stays as it is.`,
  }));
  return JSON.stringify({
    users: users.map(({ row, optedOut, ...user }) => user),
    problems: [...problems, ...taken].sort((a, b) => a.row - b.row),
  });
}

function toText({ users, existing, problems }: ImportReport, dryRun: boolean): string {
  return [
    ...users.map(
      ({ row, name, email, role, optedOut }) =>
        `Row ${row}: ${name} <${email}>${role === 'user' ? '' : ` as ${role.toUpperCase()}`}${optedOut ? ' (opted out)' : ''}`,
    ),
    ...problems.map(({ row, message }) => `Row ${row} is left out: ${message}`),
    `${dryRun ? 'To import' : 'Imported'}: ${users.length}. Already have an account: ${existing.length}. Left out: ${problems.length}.`,
    ...(dryRun ? ['This was a dry run, so nothing was changed.'] : []),
    ...(!dryRun && users.some(({ optedOut }) => !optedOut)
      ? ['The running site mails each who has not opted out a link to set a password.']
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
    .option(
      '--columns <choices>',
      'choose columns by their letters, as in email=C,name=B',
      checkChoices,
    )
    .action(async (file: string, { dryRun, json, columns }: Options) => {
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
          choices: readChoices(columns),
        });
        if (report.questions.length > 0) {
          const asked = report.questions.map(({ message }) => message).join(' ');
          const answer = report.questions.map(({ field }) => `${field}=LETTER`).join();
          throw new Error(
            `${asked} Choose with --columns ${[columns, answer].filter(Boolean).join()}.`,
          );
        }
        for (const note of toNotes(report)) process.stderr.write(`${note}\n`);
        site.print(json ? toJson(report) : toText(report, dryRun));
      });
    });
}
