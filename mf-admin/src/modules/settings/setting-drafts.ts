import type { SettingValues } from '@foyer-club/shared';
import {
  fromWallTime,
  parseDecimal,
  type PlainValue,
  type Settings,
} from '@foyer-club/shared/internal/rules';
import { t, type SettingDeclaration } from '@foyer-club/shared/rules';
import { onClocks } from '../../events/form/wall-times';

/** Each setting as its control holds it. */
export type Drafts = Record<string, string | boolean>;

export function toDrafts(declared: Settings, values: SettingValues, timeZone: string): Drafts {
  return Object.fromEntries(
    Object.entries(declared).map(([name, { type }]): [string, Drafts[string]] => {
      const value = values[name];
      if (type === 'boolean') return [name, value === true];
      const text = String(value ?? '');
      return [name, type === 'date' ? onClocks(text, timeZone) : text];
    }),
  );
}

/** `null` for an empty field, which means the default, and undefined for what is no value at all. */
function readDraft(
  { type }: SettingDeclaration,
  draft: Drafts[string],
  timeZone: string,
): PlainValue | null | undefined {
  if (typeof draft === 'boolean') return draft;
  if (draft.trim() === '') return null;
  if (type === 'number') return parseDecimal(draft);
  if (type === 'date') return fromWallTime(draft, timeZone);
  return type === 'text' ? draft.trim() : draft;
}

/** Only what keeps a draft from being sent. The server checks the rest. */
export function findDraftProblem(
  setting: SettingDeclaration,
  draft: string,
  timeZone: string,
): string | undefined {
  if (readDraft(setting, draft, timeZone) !== undefined) return undefined;
  return setting.type === 'number'
    ? t('Enter a number.')
    : t('The club’s clocks never show this time.');
}

/** Only what was changed, so that another admin's changes to the rest stand. */
export function changesOf(
  declared: Settings,
  opened: Drafts,
  typed: Drafts,
  timeZone: string,
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(declared)
      .filter(([name]) => typed[name] !== opened[name])
      .map(([name, setting]) => [name, readDraft(setting, typed[name] ?? '', timeZone)]),
  );
}
