import { createHash } from 'node:crypto';
import { isRecord, type Clash, type Edit } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { z } from 'zod';
import { labelOf } from '../languages/field-names';
import { refuse } from '../refusals/catalog';
import { hasAgreed } from './edit-fields';
import { mergeValues, type Settle } from './merge-values';
import { NeedsReview } from './review';

interface Wording {
  /** For a field whose name is not what its form calls it. */
  labels?: ReadonlyMap<string, string>;
  /** For a field whose value does not read well as it is. */
  show?: (field: string, value: unknown) => string | undefined;
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if (isRecord(value)) {
    const parts = Object.entries(value).filter(([name]) => name !== 'id');
    return parts.map(([name, part]) => `${labelOf(name)}: ${inWords(part)}`).join('\n');
  }
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** It covers their value, so that an answer does not settle a later change that nobody saw. */
const keyOf = (path: string[], theirs: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify([path, theirs]))
    .digest('hex')
    .slice(0, 16);

/**
 * The fields that were sent, joined with what others have saved since the edit's `base` was read.
 * Call it under the record's lock. It refuses, naming every clash, until each has its answer.
 * A field that `base` lacks is taken as it was sent.
 */
export function mergeEdit<Fields extends object>(
  edit: Edit,
  sent: Fields,
  saved: { [Name in keyof Fields]?: unknown },
  { labels, show }: Wording = {},
): Fields {
  const { base = {} } = edit;
  const clashes: Clash[] = [];

  const settle: Settle = (path, { mine, theirs }) => {
    const key = keyOf(path, theirs);
    if (hasAgreed(edit, `theirs:${key}`)) return theirs;
    if (!hasAgreed(edit, `mine:${key}`)) {
      const words = (value: unknown): string => show?.(path[0] ?? '', value) ?? inWords(value);
      const label = path.map((name) => labels?.get(name) ?? labelOf(name)).join(' › ');
      clashes.push({ key, label, mine: words(mine), theirs: words(theirs) });
    }
    return mine;
  };

  const merged = Object.entries(sent).map(([name, mine]: [string, unknown]) => {
    if (mine === undefined || !Object.hasOwn(base, name)) return [name, mine];
    const theirs: unknown = Reflect.get(saved, name);
    return [name, mergeValues([name], { base: base[name], mine, theirs }, settle)];
  });
  if (clashes.length > 0) throw new NeedsReview(clashes);
  return Object.fromEntries(merged) as Fields;
}

/** Checks a merged value again, since two good lists can add up to one that is too long. */
export function checkMerged<Value>(schema: z.ZodType<Value>, merged: unknown): Value {
  const result = schema.safeParse(merged);
  if (result.success) return result.data;
  throw refuse('edit_does_not_fit', { detail: result.error.issues[0]?.message ?? '' });
}
