// What a declaration's rules mean. Each gives SQL for a list, and true or false for a whole row.
import type { Who } from '@foyer-club/shared/internal/rules';
import { sql } from 'kysely';
import type { Person } from '../../core/policies/ties';
import { refuse as refuseCaller } from '../../core/refusals/catalog';
import type { Collection } from './collection';
import { all, isAmong, some, type Condition } from './conditions';
import { readWhenBits } from './derive-columns';
import type { Standing } from './standing';
import type { RecordRow } from './tables';

/** What is known of the records in question. The rest is left to the database. */
export type Known = Partial<Pick<RecordRow, 'eventId' | 'ownerId' | 'unmet'>>;

const TIES: Who[] = ['owner', 'holder', 'attendee', 'host'];

export function owns({ person }: Standing, { ownerId }: Known): Condition {
  if (!person) return false;
  return ownerId === undefined ? sql`"ownerId" = ${person.id}` : ownerId === person.id;
}

function is(who: Who, standing: Standing, known: Known): Condition {
  if (who === 'owner') return owns(standing, known);
  if (who !== 'holder' && who !== 'attendee' && who !== 'host')
    return who === 'anyone' || who === standing.person?.role;
  const { eventId } = known;
  if (eventId === undefined) return isAmong('eventId', standing[who]);
  return eventId !== null && standing[who].includes(eventId);
}

/** A collection's list. A missing one means nobody. */
export const admits = (
  rule: readonly Who[] | undefined,
  standing: Standing,
  known: Known,
): Condition => some(...(rule ?? []).map((who) => is(who, standing, known)));

/** A field's list. A missing one leaves it to the collection's. */
export const allows: typeof admits = (rule, ...rest) => !rule || admits(rule, ...rest);

/** Whether there could be a record for which `rule` admits this person. */
export const couldAdmit = (rule: readonly Who[] | undefined, person: Person | undefined): boolean =>
  (rule ?? []).some(
    (who) => who === 'anyone' || (person && (who === person.role || TIES.includes(who))),
  );

export function checkCouldAdmit(
  rule: readonly Who[] | undefined,
  person: Person | undefined,
): void {
  if (!couldAdmit(rule, person)) throw refuseCaller(person ? 'not_allowed' : 'not_signed_in');
}

/** Whether `readWhen` lets them see it: each field has its value, or is theirs to write. */
export function isShown(collection: Collection, standing: Standing, known: Known): Condition {
  const fields = readWhenBits(collection).map(({ field, bit }) =>
    some(
      // PostgreSQL would expect `= 0` to leave one record in 200, and sort them all for each page.
      known.unmet === undefined
        ? sql`(unmet & ${sql.lit(bit)}) <> ${sql.lit(bit)}`
        : (known.unmet & bit) === 0,
      all(
        admits(collection.update, standing, known),
        allows(collection.fields.get(field)?.write, standing, known),
      ),
    ),
  );
  return some(all(...fields), owns(standing, known));
}

export const mayRead = (collection: Collection, standing: Standing, known: Known): Condition =>
  all(admits(collection.read, standing, known), isShown(collection, standing, known));

export const mayReadField = (
  { fields }: Collection,
  field: string,
  standing: Standing,
  known: Known,
): Condition => allows(fields.get(field)?.read, standing, known);

export const mayReadOwner = (collection: Collection, standing: Standing, known: Known): Condition =>
  !collection.anonymous && admits(collection.readOwner, standing, known);

/** Whether a record is in the totals that they get. */
export const isCounted = (collection: Collection, standing: Standing, known: Known): Condition =>
  all(
    admits(collection.counts?.read, standing, known),
    sql`unmet = 0`,
    ...(collection.counts?.by ?? []).map((by) => mayReadField(collection, by, standing, known)),
  );
