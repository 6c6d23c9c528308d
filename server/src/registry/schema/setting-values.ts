import type { PlainValue, SettingDeclaration } from '@foyer-club/shared/internal/rules';
import type { Reason } from '../../core/refusals/wording';
import { readValue } from '../records/values';
import type { ModulePointers } from '../releases/module-states';

// Every open page of a module reads all of its settings.
const TEXT_LENGTH = 2000;

/** The value as it is stored, or what is wrong with it. */
export const readSetting = (setting: SettingDeclaration, sent: unknown): PlainValue | Reason =>
  readValue(setting.type === 'text' ? { max: TEXT_LENGTH, ...setting } : setting, sent);

/** Each declared setting as it was filled in, if that still fits, or else its default. */
export function settingValuesOf({
  schema,
  settings,
}: Pick<ModulePointers, 'schema' | 'settings'>): Record<string, PlainValue> {
  return Object.fromEntries(
    Object.entries(schema.settings ?? {}).flatMap(([name, setting]) => {
      const stored = readSetting(setting, settings[name]);
      const fallback = 'default' in setting ? setting.default : undefined;
      const value = typeof stored === 'object' ? fallback : stored;
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
