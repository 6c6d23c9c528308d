import { setImmediate as nextTurn } from 'node:timers/promises';
import { readClub } from '../../core/club/read-club';
import { newId } from '../../core/database/new-id';
import { inTurn } from '../../core/heavy-work/in-turn';
import type { Upload } from '../../core/http/multipart-upload';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { searchTextOf } from '../users/search-text';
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

/** Makes the missing accounts together with their invitations, and returns their addresses. */
function addNew(site: Site, people: ListedPerson[]): Promise<Set<string>> {
  const accounts = people
    .map(({ row, ...user }) => ({
      ...user,
      id: newId(),
      searchText: searchTextOf(user),
      createdAt: site.now(),
    }))
    // Two imports that lock addresses in the same order cannot deadlock.
    .sort((a, b) => (a.email < b.email ? -1 : 1));
  return site.db.write(async (trx) => {
    const added = await trx
      .insertInto('users')
      .values(accounts)
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returning('email')
      .execute();
    const mails = added.map(({ email }) => ({ to: email, payload: null }));
    await queueMails(trx, site, invitationMail, mails);
    return new Set(added.map(({ email }) => email));
  });
}

async function importList(site: Site, bytes: Buffer, dryRun: boolean): Promise<ImportReport> {
  const { callingCode } = await readClub(site);
  const { people, problems, notes } = await readInWorker({ bytes, callingCode });
  const report: ImportReport = { users: [], existing: [], problems, notes };
  for (let start = 0; start < people.length; start += BATCH) {
    const batch = people.slice(start, start + BATCH);
    const fresh = await (dryRun ? findNew : addNew)(site, batch);
    for (const person of batch) report[fresh.has(person.email) ? 'users' : 'existing'].push(person);
    await nextTurn();
  }
  return report;
}

/** Imports a list, or only says what that would do. Running it again finishes one cut short. */
export function importUsers(
  site: Site,
  file: Upload,
  { dryRun }: { dryRun: boolean },
): Promise<ImportReport> {
  return inTurn(async () => importList(site, await file.load(), dryRun));
}
