import { foldForSearch } from '@foyer-club/shared/internal/rules';
import { newId } from '../database/new-id';
import type { Transaction } from '../database/open-database';
import { inEnglish } from '../languages/speaking';
import type { Site } from '../site';
import { describeChange, type Change } from './changes';
import { ACTIONS, type AuditedKind, type RoutineKind } from './kinds';
import { identify, unlessDeleted, type Named } from './named';

export interface Entry {
  by: Named;
  /** What it happened to. A person belongs in `person`, where erasure finds them. */
  subject?: { id?: string; name: string };
  person?: Named;
  changes?: Change[];
  /** For work that takes several transactions: each brings the entry of this id up to date. */
  id?: string;
}

/** Writes what happened in the transaction that does it, so that neither is stored without the other. */
export async function record(
  trx: Transaction,
  site: Site,
  kind: AuditedKind,
  { id = newId(), subject, changes = [], ...entry }: Entry,
): Promise<void> {
  const actor = await identify(trx, site, entry.by);
  const person = await unlessDeleted(trx, site, entry.person ?? { name: '' });
  const words = inEnglish(() => [
    ACTIONS[kind](),
    subject?.name ?? '',
    ...changes.map(describeChange),
  ]);
  const details = { changes: JSON.stringify(changes), otherSearch: foldForSearch(words.join(' ')) };
  await trx
    .insertInto('journal')
    .values({
      id,
      at: site.now(),
      kind,
      audited: 1,
      subjectId: subject?.id ?? null,
      record: subject?.name ?? '',
      actorId: actor.id,
      actor: actor.name,
      actorSearch: foldForSearch(actor.name),
      personId: person.id,
      person: person.name,
      personSearch: foldForSearch(person.name),
      ...details,
    })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(details))
    .execute();
}

const NAMELESS = {
  audited: 0,
  record: '',
  actor: '',
  person: '',
  changes: '[]',
  actorSearch: '',
  personSearch: '',
  otherSearch: '',
};

/** As `record`, for each of a crowd in one statement. The subjects' own rows say whose they are. */
export async function recordEach(
  trx: Transaction,
  site: Site,
  kind: RoutineKind,
  subjectIds: string[],
): Promise<void> {
  const at = site.now();
  await trx
    .insertInto('journal')
    .values(subjectIds.map((subjectId) => ({ ...NAMELESS, id: newId(), at, kind, subjectId })))
    .execute();
}
