import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { nearestName } from './nearest-name';

/** What a team could have written in place of `typed`. */
export function suggest(typed: string, names: readonly string[]): string {
  const name = nearestName(typed, names);
  if (name) return t('Did you mean “{name}”?', { name });
  return names.length > 0 ? t('It can be: {names}.', { names: names.join(', ') }) : '';
}

const unknownKey = (key: string, known: string[]): string =>
  `${t('The key “{key}” is unknown.', { key })} ${suggest(key, known)}`;

const unknownValue = (value: string, known: readonly unknown[]): string =>
  `${t('“{value}” is unknown.', { value })} ${suggest(value, known.map(String))}`;

/** Zod's own words name neither the wrong value nor what was probably meant. */
export const wordIssue: z.core.$ZodErrorMap = (issue) => {
  const { inst, input } = issue;
  if (issue.code === 'unrecognized_keys' && inst instanceof z.ZodObject) {
    const unused = Object.keys(inst.shape).filter((key) => !(key in (input as object)));
    return issue.keys.map((key) => unknownKey(key, unused)).join(' ');
  }
  if (issue.code === 'invalid_value' && typeof input === 'string') {
    return unknownValue(input, issue.values);
  }
  if (issue.code === 'invalid_union' && inst instanceof z.ZodDiscriminatedUnion) {
    const { type, ...others } = input as Record<string, unknown>;
    const types = [...(inst._zod.propValues.type ?? [])];
    if (typeof type === 'string') return unknownValue(type, types);
    const slip = Object.keys(others).find((key) => nearestName(key, ['type']));
    return slip ? unknownKey(slip, ['type']) : suggest('', types.map(String));
  }
  return undefined;
};
