import type { ModuleStatus } from '@foyer-club/shared';
import { currentLanguage, labelIn, type Collections } from '@foyer-club/shared/internal/rules';
import {
  formatList,
  t,
  type CollectionDeclaration,
  type FieldDeclaration,
  type Label,
} from '@foyer-club/shared/rules';

export type Field = FieldDeclaration & { name: string; title: string };

/** A collection's declaration, with what the reader calls it and its fields. */
export interface Collection extends Omit<CollectionDeclaration, 'fields'> {
  module: string;
  name: string;
  title: string;
  fields: Field[];
  count: number;
}

export const sayLabel = (label: Label): string => labelIn(currentLanguage().code, label);

export function collectionsOf({ name: module, schema, stored }: ModuleStatus): Collection[] {
  const declared: Collections = schema.collections ?? {};
  function titleField(name: string, { label, type }: FieldDeclaration): string {
    if (label) return sayLabel(label);
    return type === 'event' && name === 'event' ? t('Event') : name;
  }
  return Object.entries(declared).map(([name, collection]) => ({
    ...collection,
    module,
    name,
    title: sayLabel(collection.label ?? name),
    count: stored.records[name] ?? 0,
    fields: Object.entries(collection.fields).map(([name, field]) => ({
      ...field,
      name,
      title: titleField(name, field),
    })),
  }));
}

export const quote = (name: string): string => t('“{name}”', { name });

/** `“Event” and “Shift”`. */
export const nameFields = (collection: Collection | undefined, names: readonly string[]): string =>
  formatList(
    names.map((name) =>
      quote(collection?.fields.find((field) => field.name === name)?.title ?? name),
    ),
  );

/** The collections whose records go when one of `name` is deleted, at any remove. */
export function dependantsOf(collections: Collection[], name: string): Collection[] {
  const found = new Set<Collection>();
  function follow(target: string): void {
    for (const other of collections) {
      const names = other.fields.some((field) => field.type === 'record' && field.of === target);
      if (!names || found.has(other)) continue;
      found.add(other);
      follow(other.name);
    }
  }
  follow(name);
  return [...found];
}
