import type {
  CollectionDeclaration,
  DataDeclaration,
  FieldDeclaration,
} from '@foyer-club/shared/internal/rules';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { jsonMember, jsonValue } from '../../core/database/dialect';
import type { Database } from '../../core/database/open-database';
import type { Reason } from '../../core/refusals/wording';
import type { Change } from '../releases/change-module';
import { reason } from './refusals';

type Where = RawBuilder<SqlBool>;

/** Why a change is refused, if a stored record meets `where`, or more than `most` are alike `by`. */
interface Risk {
  cause: Reason;
  where?: Where;
  alike?: { by: readonly string[]; most: number };
}

const isText = ({ type }: FieldDeclaration): boolean => type === 'text' || type === 'choice';
const linkOf = (field: FieldDeclaration): string => (field.type === 'record' ? field.of : '');

/** The stored values that `before` allowed, and `after` does not. */
function* outOfRange(
  db: Database,
  name: string,
  before: FieldDeclaration,
  after: FieldDeclaration,
): Iterable<Where> {
  if (after.type === 'choice') {
    if (before.type === 'choice' && before.of.every((one) => after.of.includes(one))) return;
    const choices = after.of.map((one) => JSON.stringify(one));
    yield sql`${jsonMember(db, 'fields', name)} not in (${sql.join(choices)})`;
  } else if (after.type === 'text') {
    const { max = Infinity } = after;
    const was = before.type === 'text' ? before.max : undefined;
    if (max < (was ?? Infinity))
      yield sql`length(${jsonValue(db, 'fields', name, 'text')}) > ${sql.lit(max)}`;
  } else if (after.type === 'number' && before.type === 'number') {
    const { min = -Infinity, max = Infinity, whole } = after;
    const value = jsonValue(db, 'fields', name, 'number');
    if (min > (before.min ?? -Infinity)) yield sql`${value} < ${min}`;
    if (max < (before.max ?? Infinity)) yield sql`${value} > ${max}`;
    if (whole && !before.whole) yield sql`${value} <> round(${value})`;
  }
}

function* risksOfField(
  db: Database,
  path: { collection: string; field: string },
  before?: FieldDeclaration,
  after?: FieldDeclaration,
): Iterable<Risk> {
  const stored = jsonMember(db, 'fields', path.field);
  if (!after) {
    yield { cause: reason('strands_field', path), where: sql`${stored} is not null` };
    return;
  }
  if (!after.optional && (!before || before.optional)) {
    yield { cause: reason('strands_required', path), where: sql`${stored} is null` };
  }
  if (!before) {
    // These have the event of the record that they name, which the new field would not hold.
    const where = sql<SqlBool>`"eventId" is not null`;
    if (after.type === 'event') yield { cause: reason('strands_link', path), where };
  } else if (after.type !== before.type && !(isText(before) && isText(after))) {
    yield { cause: reason('strands_type', path), where: sql`${stored} is not null` };
  } else if (linkOf(after) !== linkOf(before)) {
    yield { cause: reason('strands_link', path), where: sql`${stored} is not null` };
  } else {
    for (const where of outOfRange(db, path.field, before, after)) {
      yield { cause: reason('strands_range', path), where };
    }
  }
}

function* risksOf(
  db: Database,
  collection: string,
  before: CollectionDeclaration,
  after?: CollectionDeclaration,
): Iterable<Risk> {
  if (!after) {
    yield { cause: reason('strands_collection', { collection }) };
    return;
  }
  if (before.anonymous && !after.anonymous)
    yield { cause: reason('strands_anonymous', { collection }) };
  for (const field of Object.keys({ ...before.fields, ...after.fields })) {
    yield* risksOfField(db, { collection, field }, before.fields[field], after.fields[field]);
  }

  const { unique, limit } = after;
  if (unique && String(unique) !== String(before.unique)) {
    yield {
      cause: reason('strands_unique', { collection, by: unique }),
      alike: { by: unique, most: 1 },
    };
  }
  if (
    limit &&
    (String(limit.by) !== String(before.limit?.by) || limit.max < (before.limit?.max ?? 0))
  ) {
    const alike = { by: limit.by, most: limit.max };
    yield { cause: reason('strands_limit', { collection, ...alike }), alike };
  }
}

async function isReal(
  { site, trx, module }: Change,
  collection: string,
  { where, alike }: Risk,
): Promise<boolean> {
  let query = trx
    .selectFrom('moduleRecords')
    .select(sql.lit(1).as('found'))
    .where((eb) => eb.and({ module: module.name, collection }))
    .limit(1);
  if (where) query = query.where(where);
  for (const name of alike?.by ?? []) {
    const column = name === 'owner' ? sql.ref('ownerId') : jsonMember(site.db, 'fields', name);
    query = query.where(column, 'is not', null).groupBy(column);
  }
  if (alike) query = query.having(sql<SqlBool>`count(*) > ${sql.lit(alike.most)}`);
  return (await query.executeTakeFirst()) !== undefined;
}

/** How `wanted` would hurt the records that the collections `filled` hold. Only what narrows costs a query. */
export async function findStranded(
  change: Change,
  wanted: DataDeclaration,
  filled: string[],
): Promise<Reason[]> {
  const { name, schema } = change.module;
  const causes: Reason[] = [];
  for (const collection of filled) {
    const before = schema.collections?.[collection];
    if (!before) continue;
    const risks = [
      ...risksOf(change.site.db, collection, before, wanted.collections?.[collection]),
    ];
    if (wanted.perEvent && !schema.perEvent) {
      const events = sql`select "eventId" from "eventModules" where module = ${name}`;
      const where = sql<SqlBool>`("eventId" is null or "eventId" not in (${events}))`;
      risks.push({ cause: reason('strands_per_event', { collection }), where });
    }
    for (const risk of risks) if (await isReal(change, collection, risk)) causes.push(risk.cause);
  }
  return causes;
}
