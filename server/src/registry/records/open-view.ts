import type { FieldDeclaration, PlainValue } from '@foyer-club/shared/internal/rules';
import { sql } from 'kysely';
import type { Person } from '../../core/policies/ties';
import type { Reason } from '../../core/refusals/wording';
import type { Site } from '../../core/site';
import { seesWhileOff, type Collection } from './collection';
import { all, type Condition } from './conditions';
import { hasValue, isIn } from './field-sql';
import { checkNamedEvent, isOfFindableEvent } from './record-events';
import { reason, refuse, refuseFaults } from './refusals';
import { couldAdmit, mayReadField, type Known } from './rules';
import { findStanding, mayHaveEvents, type Standing } from './standing';
import { idIn, readValue, type Values } from './values';

/** A collection as one reader asks for it, in a list or in totals. */
export interface View {
  site: Site;
  collection: Collection;
  standing: Standing;
  filters: Values;
  /** The event that the filters name. */
  eventId: string | undefined;
  /** Whether they name a linked record. */
  namesRecord: boolean;
}

/** A query's text, as a body would have sent it. A bound is no reason to refuse a filter. */
function readFilter(field: FieldDeclaration, text: string): PlainValue | Reason {
  if (field.type === 'picture' || field.type === 'file') return reason('field_not_filter');
  if (field.type === 'text') return text;
  if (field.type === 'number') return readValue({ type: 'number' }, text.trim() && Number(text));
  const isBoolean = field.type === 'boolean' && (text === 'true' || text === 'false');
  return readValue(field, isBoolean ? text === 'true' : text);
}

export function checkCouldRead(
  { fields }: Collection,
  field: string,
  person: Person | undefined,
): void {
  const rule = fields.get(field)?.read;
  if (rule && !couldAdmit(rule, person)) throw refuse('field_not_readable', { field }).at(field);
}

function readFilters(
  collection: Collection,
  query: Record<string, string>,
  usable: readonly (string | undefined)[] | undefined,
): Values {
  const filters: Values = new Map();
  const faults = new Map<string, Reason>();
  for (const [name, text] of Object.entries(query)) {
    const field = collection.fields.get(name);
    const value = field ? readFilter(field, text) : reason('field_unknown');
    if (typeof value === 'object') faults.set(name, value);
    else if (usable && !usable.includes(name)) faults.set(name, reason('field_not_filter'));
    else filters.set(name, value);
  }
  refuseFaults(faults);
  return filters;
}

/** `usable` are the fields that can be filtered by, if not all. */
export async function openView(
  site: Site,
  person: Person | undefined,
  collection: Collection,
  query: Record<string, string>,
  usable?: readonly (string | undefined)[],
): Promise<View> {
  const filters = readFilters(collection, query, usable);
  for (const field of filters.keys()) checkCouldRead(collection, field, person);

  const eventId = idIn(filters, collection.eventField) ?? undefined;
  const evenIfOff = seesWhileOff(person);
  const [standing] = await Promise.all([
    findStanding(site, person, mayHaveEvents(collection) ? eventId : null),
    eventId && checkNamedEvent(site, collection.module, person, { eventId, evenIfOff }),
  ]);
  const namesRecord = collection.links.some(({ field }) => filters.has(field));
  return { site, collection, standing, filters, eventId, namesRecord };
}

/** Its collection's records that match its filters, at events that its reader can find. */
export function isInView(view: View, known: Known = {}): Condition {
  const { site, collection, standing, filters, eventId, namesRecord } = view;
  const facts = { ...known, eventId };
  return all(
    isIn(collection),
    eventId === undefined || sql`"eventId" = ${eventId}`,
    isOfFindableEvent(site, collection, standing, { ...facts, namesRecord }),
    ...[...filters].flatMap(([field, value]) => [
      // Where they may not read the field, no value matches.
      mayReadField(collection, field, standing, facts),
      field === collection.eventField || hasValue(site, collection, field, value),
    ]),
  );
}
