import { sql, type Kysely } from 'kysely';

const KINDS = {
  'Finish signing up': 'account.signedUp',
  'Add a user': 'account.added',
  'Change an account': 'account.changed',
  'Confirm a new email': 'account.emailConfirmed',
  'Make an admin': 'account.madeAdmin',
  'Delete an account': 'account.deleted',
  'Set a password': 'account.passwordSet',
  'Change a password': 'account.passwordChanged',
  'Sign out everywhere': 'account.signedOut',
  'Import a member list': 'accounts.imported',
  'Change the club’s settings': 'club.changed',
  'Upload the club’s logo': 'club.logoSet',
  'Remove the club’s logo': 'club.logoRemoved',
  'Hide the set-up checklist from every admin': 'club.checklistHidden',
  'Send a mail now': 'mail.tested',
  'Send a failed mail again': 'mail.resent',
  'Send every failed mail again': 'mail.allResent',
  'Discard a failed mail': 'mail.discarded',
  'Turn reminders and messages off or on': 'mail.subscriptionSet',
  'Create an event': 'event.created',
  'Change an event': 'event.changed',
  'Delete an event': 'event.deleted',
  'Add a walk-in to an event': 'event.walkInAdded',
  'Mail a message to an event’s attendees': 'event.messageSent',
  'Cancel an unused ticket and free its seat': 'ticket.cancelled',
  'Write a post': 'post.created',
  'Change a post': 'post.changed',
  'Publish or withdraw a post': 'post.publicationSet',
  'Delete a post and its files': 'post.deleted',
  'Mark a message as read or unread': 'contact.marked',
  'Delete a message': 'contact.deleted',
  'Upload a version': 'module.uploaded',
  'Make a version live': 'module.released',
  'Step back to what was live before': 'module.rolledBack',
  'Serve a version to a share of visitors': 'module.canaryStarted',
  'Stop the canary': 'module.canaryStopped',
  'Switch a module on or off': 'module.switched',
  'Make a token that publishes one module': 'token.created',
  'Revoke a token': 'token.revoked',
};

const FIELDS: Record<string, string> = {
  password: 'passwordHash',
  start: 'startsAt',
  end: 'endsAt',
  'registration opening': 'opensAt',
  'registration closing': 'closesAt',
  price: 'priceMinor',
  'seats held back': 'heldBack',
  file: 'storedFile',
};

const YES_AND_NO: Record<string, number> = { yes: 1, no: 0 };

/** From `title`, `role: user → admin` or `40 accounts`. */
function readPhrase(phrase: string): object {
  const [, count, counted] = /^(\d+) (\w+)$/.exec(phrase) ?? [];
  if (count) return { field: counted, count: Number(count) };
  const [label = '', shown] = phrase.split(': ');
  const field =
    FIELDS[label] ?? label.replace(/ (\w)/g, (_, letter: string) => letter.toUpperCase());
  const [to, from] =
    shown
      ?.split(' → ')
      .map((value) => YES_AND_NO[value] ?? value)
      .reverse() ?? [];
  return { field, from, to };
}

/** Turns the English of the audit log's entries into the codes that give the same words. */
export async function codeEntries(db: Kysely<unknown>): Promise<void> {
  for (const [words, kind] of Object.entries(KINDS)) {
    await sql`update journal set kind = ${kind} where kind = ${words}`.execute(db);
  }
  const { rows } = await sql<{
    id: string;
    changes: string;
  }>`select id, changes from journal where changes <> '[]'`.execute(db);
  for (const { id, changes } of rows) {
    const coded = JSON.stringify((JSON.parse(changes) as string[]).map(readPhrase));
    await sql`update journal set changes = ${coded} where id = ${id}`.execute(db);
  }
}
