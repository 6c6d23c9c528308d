import type { CollectionDeclaration, DataDeclaration } from '@foyer-club/shared/internal/rules';
import { findFaults } from './find-faults';

/** A version that does not know a field cannot send it, so it is added as optional. */
function withNewFields(
  kept: CollectionDeclaration,
  { fields }: CollectionDeclaration,
): CollectionDeclaration {
  const added = Object.entries(fields)
    .filter(([name, { type }]) => !kept.fields[name] && type !== 'event')
    .map(([name, field]) => [name, { ...field, optional: true }] as const);
  return { ...kept, fields: { ...kept.fields, ...Object.fromEntries(added) } };
}

/**
 * `kept`, with the collections, fields and settings that only `other` has. Collections that are
 * `unused` are taken whole. If the two do not work together, nothing is added.
 */
export function addToSchema(
  kept: DataDeclaration,
  other: DataDeclaration,
  unused: string[] = [],
): DataDeclaration {
  const collections = { ...kept.collections };
  for (const [name, collection] of Object.entries(other.collections ?? {})) {
    const known = collections[name];
    collections[name] =
      known && !unused.includes(name) ? withNewFields(known, collection) : collection;
  }
  const added = Object.entries(other.settings ?? {}).filter(([name]) => !kept.settings?.[name]);
  const both = {
    ...kept,
    ...(other.collections && { collections }),
    ...(other.settings && { settings: { ...kept.settings, ...Object.fromEntries(added) } }),
  };
  return findFaults(both).length === 0 ? both : kept;
}
