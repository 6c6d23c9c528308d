import type { FieldDeclaration, PlainValue } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import type { Reason } from '../../core/refusals/wording';
import { Attachment } from '../record-files/attachment';
import type { Collection } from './collection';
import { reason, refuse, refuseFaults } from './refusals';
import type { RecordRow } from './tables';

const MOST_KILOBYTES = 16;

/** A record's fields that are set. A map, since a field may be named `constructor`. */
export type Values = Map<string, PlainValue>;

/** A request's fields. Null unsets one. */
export type Changes = Map<string, PlainValue | null>;

export const valuesOf = ({ fields }: Pick<RecordRow, 'fields'>): Values =>
  new Map(Object.entries(JSON.parse(fields) as Record<string, PlainValue>));

export function storeValues(values: Values): string {
  const fields = JSON.stringify(Object.fromEntries(values));
  if (Buffer.byteLength(fields) > MOST_KILOBYTES * 1024)
    throw refuse('record_too_large', { kilobytes: MOST_KILOBYTES });
  return fields;
}

/** The id that an `event` or `record` field holds. */
export const idIn = (values: Values, field: string | undefined): string | null =>
  field !== undefined && values.has(field) ? String(values.get(field)) : null;

const isoDate = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);
// With the `u` flag, only a half of a pair that stands alone matches.
const LONE_SURROGATE = /\p{Surrogate}/u;

function readText(sent: unknown, max = Infinity): string | Reason {
  if (typeof sent !== 'string') return reason('field_not_text');
  if (LONE_SURROGATE.test(sent)) return reason('field_broken_text');
  const isTooLong = sent.length > max && (sent.length > 2 * max || [...sent].length > max);
  return isTooLong ? reason('field_too_long', { most: max }) : sent;
}

function readNumber(
  sent: unknown,
  { min = -Infinity, max = Infinity, whole }: { min?: number; max?: number; whole?: boolean },
): number | Reason {
  if (typeof sent !== 'number' || !Number.isFinite(sent)) return reason('field_not_number');
  if (whole && !Number.isSafeInteger(sent)) return reason('field_not_whole');
  if (sent < min) return reason('field_too_low', { least: min });
  return sent > max ? reason('field_too_high', { most: max }) : sent;
}

/** In UTC and with four digits to the year, so that dates compare and sort as text. */
function readDate(sent: unknown): string | Reason {
  const { data } = isoDate.safeParse(sent);
  const instant = data === undefined ? '' : new Date(data).toISOString();
  return /^\d{4}-/.test(instant) ? instant : reason('field_not_date');
}

/** The value as it is stored, or what is wrong with it. */
export function readValue(field: FieldDeclaration, sent: unknown): PlainValue | Reason {
  switch (field.type) {
    case 'text':
      return readText(sent, field.max);
    case 'number':
      return readNumber(sent, field);
    case 'boolean':
      return typeof sent === 'boolean' ? sent : reason('field_not_boolean');
    case 'date':
      return readDate(sent);
    case 'choice':
      return (
        field.of.find((one) => one === sent) ?? reason('field_not_choice', { choices: field.of })
      );
    case 'event':
    case 'record':
      return typeof sent === 'string' && /^[\w-]{1,64}$/.test(sent) ? sent : reason('field_not_id');
    case 'picture':
    case 'file':
      return sent instanceof Attachment && sent.type === field.type
        ? sent.value
        : reason('field_not_file');
  }
}

/** An empty input of a form is no value. */
const isBlank = (sent: unknown): boolean =>
  sent === null || (typeof sent === 'string' && sent.trim() === '');

/** Checks each field that was sent, and for a new record that none is missing. */
export function readChanges(
  { fields }: Collection,
  sent: Record<string, unknown>,
  { isNew }: { isNew: boolean },
): Changes {
  const changes: Changes = new Map();
  const faults = new Map<string, Reason>();
  for (const [name, field] of fields) {
    const isSent = Object.hasOwn(sent, name);
    if (isSent && !isBlank(sent[name])) {
      const value = readValue(field, sent[name]);
      if (typeof value === 'object') faults.set(name, value);
      else changes.set(name, value);
    } else if (!field.optional && (isNew || isSent)) faults.set(name, reason('field_required'));
    else if (isSent && !isNew) changes.set(name, null);
  }
  const unknown = Object.keys(sent).filter((name) => !fields.has(name));
  // Enough to show the mistake, where a body of nothing else could name thousands.
  for (const name of unknown.slice(0, 20)) faults.set(name, reason('field_unknown'));
  refuseFaults(faults);
  return changes;
}

export function withChanges(values: Values, changes: Changes): Values {
  const changed = new Map(values);
  for (const [name, value] of changes) {
    if (value === null) changed.delete(name);
    else changed.set(name, value);
  }
  return changed;
}
