// What creating, changing and asking whether one may create have in common.
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import { DAY } from '../../core/durations';
import type { RateLimit } from '../../core/http/rate-limit';
import type { Person } from '../../core/policies/ties';
import { Refusal } from '../../core/refusal';
import { reason as callerReason, refuse as refuseCaller } from '../../core/refusals/catalog';
import { settingValuesOf } from '../schema/setting-values';
import type { Collection } from './collection';
import { reason, refuse, refuseFaults } from './refusals';
import { admits, allows, type Known } from './rules';
import type { Standing } from './standing';
import type { DerivedColumns } from './tables';

// Room for an evening of voting, while one account would need 200 days to fill a module.
const WRITES_A_DAY = { create: 1000, update: 2000 };

/** Each module is counted apart, so that using up one blocks no other. An admin is not counted. */
export function dailyLimitOf(
  { id, role }: Person,
  { module }: Collection,
  kind: keyof typeof WRITES_A_DAY,
): RateLimit | undefined {
  if (role === 'admin') return undefined;
  return {
    key: ['records', id, module.name, kind],
    most: WRITES_A_DAY[kind],
    window: DAY,
    usedUp: (wait) => callerReason('too_many_changes', wait),
  };
}

export function checkOpen({ module, openWhen }: Collection): void {
  if (openWhen !== undefined && settingValuesOf(module)[openWhen] !== true)
    throw refuse('collection_closed');
}

/** Says what they lack, where that is something which they can get. */
export function checkCreator({ create = [] }: Collection, standing: Standing, known: Known): void {
  if (admits(create, standing, known) === true) return;
  const holds = admits(['holder'], standing, known) === true;
  if (holds && create.includes('attendee')) throw refuse('check_in_needed');
  if (create.includes('holder') || create.includes('attendee')) throw refuse('ticket_needed');
  throw refuseCaller('not_allowed');
}

export function checkWritable(
  { fields }: Collection,
  sent: Iterable<string>,
  standing: Standing,
  known: Known,
): void {
  const barred = [...sent].filter(
    (name) => allows(fields.get(name)?.write, standing, known) !== true,
  );
  refuseFaults(barred.map((name) => [name, reason('field_not_writable')] as const));
}

/** A clash belongs beside the fields that a person can choose differently. */
function alreadyExists({ unique = [], fields }: Collection): Refusal {
  const chosen = unique.filter(
    (name) => !['event', 'record', undefined].includes(fields.get(name)?.type),
  );
  // Without `owner`, what is in the way may well be somebody else's.
  const clash = { isOwn: unique.includes('owner') };
  if (chosen.length === 0) return refuse('record_exists', clash);
  const errors = chosen.map((name) => [name, reason('record_value_taken')] as const);
  return new Refusal(reason('record_exists', clash), Object.fromEntries(errors));
}

type Keys = Pick<DerivedColumns, 'uniqueKey' | 'limitKey'>;

async function countAlike(db: Reader, key: keyof Keys, rows: Keys[]): Promise<Map<string, number>> {
  const keys = [...new Set(rows.flatMap((row) => row[key] ?? []))];
  if (keys.length === 0) return new Map();
  const counts = await db
    .selectFrom('moduleRecords')
    .select([`${key} as key`, COUNT.as('count')])
    .where(key, 'in', keys)
    .groupBy(key)
    .execute();
  return new Map(counts.map((row) => [String(row.key), row.count]));
}

/** Gives a function that takes a place under `unique` and `limit` for one of `rows`, or refuses. */
export async function findPlaces(
  db: Reader,
  rows: Keys[],
): Promise<(collection: Collection, row: Keys) => void> {
  const taken = await countAlike(db, 'uniqueKey', rows);
  const filled = await countAlike(db, 'limitKey', rows);
  return (collection, { uniqueKey, limitKey }) => {
    if (uniqueKey && taken.has(uniqueKey)) throw alreadyExists(collection);
    if (limitKey && collection.limit) {
      const count = filled.get(limitKey) ?? 0;
      const most = collection.limit.max;
      if (count >= most) throw refuse('record_limit_reached', { most });
      filled.set(limitKey, count + 1);
    }
    if (uniqueKey) taken.set(uniqueKey, 1);
  };
}
