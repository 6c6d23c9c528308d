import { createHash } from 'node:crypto';
import type { Collection } from './collection';
import type { DerivedColumns } from './tables';
import { idIn, readValue, type Values } from './values';

// The column holds 31 bits. Fields past those share the last, which only hides more.
const LAST_BIT = 30;

export const readWhenBits = ({ readWhen = {} }: Collection): { field: string; bit: number }[] =>
  Object.keys(readWhen).map((field, index) => ({ field, bit: 1 << Math.min(index, LAST_BIT) }));

function isMet({ fields, readWhen = {} }: Collection, name: string, values: Values): boolean {
  const field = fields.get(name);
  // A box that nobody has ticked is not ticked.
  return !!field && (values.get(name) ?? false) === readValue(field, readWhen[name]);
}

/** Null, so that the rule does not apply, for a record that lacks one of its fields. */
function keyOf(
  { module, name }: Collection,
  by: readonly string[] | undefined,
  ownerId: string | null,
  values: Values,
): string | null {
  const parts = by?.map((field) => (field === 'owner' ? ownerId : values.get(field)) ?? null);
  if (!parts || parts.includes(null)) return null;
  const hash = createHash('sha256').update(JSON.stringify([module.name, name, parts]));
  return hash.digest('base64url').slice(0, 22);
}

export function deriveColumns(
  collection: Collection,
  ownerId: string | null,
  values: Values,
): DerivedColumns {
  return {
    linkId: idIn(values, collection.links[0]?.field),
    uniqueKey: keyOf(collection, collection.unique, ownerId, values),
    limitKey: keyOf(collection, collection.limit?.by, ownerId, values),
    unmet: readWhenBits(collection)
      .filter(({ field }) => !isMet(collection, field, values))
      .reduce((bits, { bit }) => bits | bit, 0),
  };
}

/** All of a declaration that the derived columns depend on. */
export const derivationOf = ({ links, unique, limit, readWhen }: Collection): string =>
  JSON.stringify([links[0]?.field, unique, limit?.by, readWhen]);
