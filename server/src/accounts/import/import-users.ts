import { setImmediate as nextTurn } from 'node:timers/promises';
import { readClub } from '../../core/club/read-club';
import { newId } from '../../core/database/new-id';
import { inTurn } from '../../core/heavy-work/in-turn';
import type { Upload } from '../../core/http/multipart-upload';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { createUsers } from '../users/create-user';
import type { ImportReport, ListedPerson } from './import-replies';
import { invitationMail } from './invitation-mail';
import { readInWorker } from './reading/read-in-worker';

// A transaction of this size does not keep a registration waiting.
const BATCH = 500;

/** The addresses among `people` that have no account. */
async function findNew(site: Site, people: ListedPerson[]): Promise<Set<string>> {
  const emails = new Set(people.map(({ email }) => email));
  const taken = await site.db.read
    .selectFrom('users')
    .select('email')
    .where('email', 'in', [...emails])
    .execute();
  for (const { email } of taken) emails.delete(email);
  return emails;
}

/** Gives a function that makes a batch's missing accounts with their invitations, and returns their addresses. */
function startAdding(
  site: Site,
  by: Named,
  fileName: string,
): (people: ListedPerson[]) => Promise<Set<string>> {
  const entry = { id: newId(), by, subject: { name: fileName } };
  const [accounts, admins] = [
    { field: 'accounts', count: 0 },
    { field: 'admins', count: 0 },
  ];

  return (people) =>
    site.db.write(async (trx) => {
      const added = await createUsers(
        trx,
        site,
        people.map(({ row, ...user }) => user),
      );
      const mails = added.map(({ email }) => ({ to: email, payload: null }));
      await queueMails(trx, site, invitationMail, mails);
      // Every batch brings the one entry up to date, so an import that is cut short says how far it got.
      accounts.count += added.length;
      admins.count += added.filter(({ role }) => role === 'admin').length;
      await record(trx, site, 'accounts.imported', { ...entry, changes: [accounts, admins] });
      return new Set(added.map(({ email }) => email));
    });
}

interface Import {
  by: Named;
  dryRun: boolean;
}

async function importList(site: Site, file: Upload, { by, dryRun }: Import): Promise<ImportReport> {
  const bytes = await file.load();
  const addNew = startAdding(site, by, file.name);
  const { callingCode } = await readClub(site);
  const { people, problems, notes } = await readInWorker({ bytes, callingCode });
  const report: ImportReport = { users: [], existing: [], problems, notes };
  for (let start = 0; start < people.length; start += BATCH) {
    const batch = people.slice(start, start + BATCH);
    const fresh = await (dryRun ? findNew(site, batch) : addNew(batch));
    for (const person of batch) report[fresh.has(person.email) ? 'users' : 'existing'].push(person);
    await nextTurn();
  }
  return report;
}

/** Imports a list, or only says what that would do. Running it again finishes one cut short. */
export function importUsers(site: Site, file: Upload, options: Import): Promise<ImportReport> {
  return inTurn(() => importList(site, file, options));
}
