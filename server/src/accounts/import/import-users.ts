import { currentLanguage } from '@foyer-club/shared/internal/rules';
import pLimit from 'p-limit';
import { readClubSettings } from '../../core/club/read-club';
import { studyFinder } from '../../core/club/translations';
import { newId } from '../../core/database/new-id';
import { giveWay } from '../../core/heavy-work/give-way';
import { inTurn } from '../../core/heavy-work/in-turn';
import type { Upload } from '../../core/http/multipart-upload';
import { nameAccount, type Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { queueMails } from '../../core/mail/queue-mail';
import { say, type Reason } from '../../core/refusals/wording';
import type { Site } from '../../core/site';
import { unsubscribe } from '../subscriptions/subscriptions';
import { createUsers } from '../users/create-user';
import type { ImportReport, ListedPerson } from './import-replies';
import { invitationMail } from './invitation-mail';
import type { Choices } from './list-fields';
import { readInWorker } from './reading/read-in-worker';

// A transaction of this size does not keep a registration waiting.
const BATCH = 100;

// A list stays in memory until its last batch, long after the turn in which it was read.
const oneAtATime = pLimit(1);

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
  const id = newId();
  const entry = { by, subject: { name: fileName } };
  let done = { accounts: 0, admins: 0, invitations: 0 };

  return async (people) => {
    const batch = await site.db.write(async (trx) => {
      const added = await createUsers(
        trx,
        site,
        people.map(({ row, optedOut, ...user }) => user),
      );
      const declined = new Set(people.filter(({ optedOut }) => optedOut).map(({ email }) => email));
      await unsubscribe(
        trx,
        site,
        added.filter(({ email }) => declined.has(email)).map((user) => user.id),
      );
      const mails = added
        .filter(({ email }) => !declined.has(email))
        .map(({ email }) => ({ to: email, payload: null }));
      await queueMails(trx, site, invitationMail, mails, { id });
      for (const user of added.filter(({ role }) => role !== 'user')) {
        const changes = [{ field: 'role', to: user.role }];
        await record(trx, site, 'account.importedWithRights', {
          ...entry,
          person: nameAccount(user),
          changes,
        });
      }
      // Every batch brings the one entry up to date, so an import that is cut short says how far it got.
      const totals = {
        accounts: done.accounts + added.length,
        admins: done.admins + added.filter(({ role }) => role === 'admin').length,
        invitations: done.invitations + mails.length,
      };
      const changes = Object.entries(totals).map(([field, count]) => ({ field, count }));
      await record(trx, site, 'accounts.imported', { ...entry, id, changes });
      return { added, totals };
    });
    done = batch.totals;
    return new Set(batch.added.map(({ email }) => email));
  };
}

interface Import {
  by: Named;
  dryRun: boolean;
  choices: Choices;
}

/** While it has questions, nobody is read or imported. */
type Outcome = Omit<ImportReport, 'questions'> & {
  questions: (ImportReport['questions'][number] & { reason: Reason })[];
};

async function importList(
  site: Site,
  file: Upload,
  { by, dryRun, choices }: Import,
): Promise<Outcome> {
  const addNew = startAdding(site, by, file.name);
  const club = await readClubSettings(site);
  const { callingCode } = club;
  const findStudy = studyFinder(club);
  const language = currentLanguage();
  const { people, ...list } = await inTurn(file.sender, async (interrupted) =>
    readInWorker({ bytes: await file.load(), callingCode, choices, language }, interrupted),
  );
  const questions = list.questions.map((question) => ({
    ...question,
    message: say(question.reason),
  }));
  const report: Outcome = { ...list, questions, users: [], existing: [] };
  for (let start = 0; start < people.length; start += BATCH) {
    const batch = people.slice(start, start + BATCH).map((person) => ({
      ...person,
      college: findStudy(person.college),
      major: findStudy(person.major),
    }));
    const fresh = await (dryRun ? findNew(site, batch) : addNew(batch));
    for (const person of batch) report[fresh.has(person.email) ? 'users' : 'existing'].push(person);
    await giveWay();
  }
  return report;
}

/** Imports a list, or only says what that would do. Running it again finishes one cut short. */
export function importUsers(site: Site, file: Upload, options: Import): Promise<Outcome> {
  return oneAtATime(() => importList(site, file, options));
}
