// A form's controls hold text where a record holds numbers, instants or nothing.
import type { CollectionDeclaration, FieldDeclaration } from '../rules/collections';
import { fromWallTime, toWallTime } from '../rules/dates';
import { parseDecimal } from '../rules/money';
import type { Values } from './use-write';

type Fields = CollectionDeclaration['fields'];

function shown({ type }: FieldDeclaration, value: unknown, timeZone: string): unknown {
  if (type === 'picture' || type === 'file') return value instanceof Blob ? value : null;
  if (type === 'boolean') return value ?? false;
  if (type === 'date' && typeof value === 'string') return toWallTime(value, timeZone);
  return value ?? '';
}

/** What a form starts with, for a record or some of its fields. */
export function toFormValues(fields: Fields, record: Values, timeZone: string): Values {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, shown(field, record[name], timeZone)]),
  );
}

/** What cannot be read is sent as typed, and the server says what is wrong with it. */
function sent({ type }: FieldDeclaration, typed: unknown, timeZone: string): unknown {
  if (typeof typed !== 'string') return typed;
  if (typed.trim() === '') return null;
  if (type === 'date') return fromWallTime(typed, timeZone) ?? typed;
  return type === 'number' ? (parseDecimal(typed) ?? typed) : typed;
}

/**
 * The fields that differ from `before`, with `null` for an emptied one. Sending no others keeps
 * what somebody else changed meanwhile, and leaves out those that this person may not write.
 */
export function findChanges(
  fields: Fields,
  before: Values,
  values: Values,
  timeZone: string,
): Values {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([name]) => values[name] !== before[name])
      .map(([name, field]) => [name, sent(field, values[name], timeZone)]),
  );
}

/** What was filled in, and the required tick boxes that were not. */
export function toNewRecord(fields: Fields, values: Values, timeZone: string): Values {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => {
      const value = sent(field, values[name], timeZone);
      return value === null || (value === false && field.optional) ? [] : [[name, value]];
    }),
  );
}
