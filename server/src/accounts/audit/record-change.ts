import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { keepRows } from '../../core/database/dialect';
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import type { UserRow } from '../users/tables';

/** Somebody whom an entry names. With an `id`, the name goes when that account does. */
export interface Named {
  id?: string | null;
  name: string;
}

export interface Change {
  actor: Named;
  /** In plain words, such as `Import members`. */
  action: string;
  /** The name of what was changed. A person's belongs in `person`. */
  record?: string;
  person?: Named;
  changes?: string[];
}

export const COMMAND_LINE: Named = { name: 'Command line' };

const DELETED = 'Deleted user';

export const nameAccount = ({ id, name, email }: UserRow): Named => ({
  id,
  name: `${name} (${email})`,
});

/** Holds off the account's deletion, which then finds this entry and erases the name. */
async function unlessDeleted(trx: Transaction, site: Site, named: Named): Promise<Named> {
  if (!named.id) return named;
  const account = await trx
    .selectFrom('users')
    .select('id')
    .where('id', '=', named.id)
    .modifyEnd(keepRows(site.db))
    .executeTakeFirst();
  return account ? named : { name: DELETED };
}

/** Adds an entry to the audit log. Routes get theirs by themselves: this is for commands. */
export function recordChange(site: Site, change: Change): Promise<void> {
  const { action, record = '', changes = [] } = change;
  return site.db.write(async (trx) => {
    const actor = await unlessDeleted(trx, site, change.actor);
    const person = await unlessDeleted(trx, site, change.person ?? { name: '' });
    await trx
      .insertInto('auditLog')
      .values({
        id: newId(),
        at: site.now(),
        actorId: actor.id ?? null,
        actor: actor.name,
        action,
        record,
        personId: person.id ?? null,
        person: person.name,
        changes: JSON.stringify(changes),
        actorSearch: foldForSearch(actor.name),
        personSearch: foldForSearch(person.name),
        otherSearch: foldForSearch([action, record, ...changes].join(' ')),
      })
      .execute();
  });
}

/** Takes a person's name and address out of the log. Comes after deleting their account's row. */
export async function eraseFromLog(trx: Transaction, userId: string): Promise<void> {
  const search = foldForSearch(DELETED);
  await trx
    .updateTable('auditLog')
    .set({ actorId: null, actor: DELETED, actorSearch: search })
    .where('actorId', '=', userId)
    .execute();
  await trx
    .updateTable('auditLog')
    .set({ personId: null, person: DELETED, personSearch: search })
    .where('personId', '=', userId)
    .execute();
}
