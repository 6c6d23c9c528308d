import type { PlainValue, SettingDeclaration } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import type { Reason } from '../../core/refusals/wording';
import type { ModulePointers } from '../releases/module-states';
import { reason } from './refusals';

const TEXT_LENGTH = 2000;
const instant = z.iso.datetime({ offset: true });

/** Why a setting cannot have this value, if it cannot. */
export function findSettingFault(setting: SettingDeclaration, value: unknown): Reason | undefined {
  switch (setting.type) {
    case 'text': {
      const { max = TEXT_LENGTH } = setting;
      const fits = typeof value === 'string' && value.length <= max;
      return fits ? undefined : reason('setting_not_text', { max });
    }
    case 'number': {
      const { min = -Infinity, max = Infinity, whole } = setting;
      if (typeof value !== 'number' || !Number.isFinite(value)) return reason('setting_not_number');
      if (whole && !Number.isInteger(value)) return reason('setting_not_whole');
      if (value < min) return reason('setting_too_small', { min });
      return value > max ? reason('setting_too_large', { max }) : undefined;
    }
    case 'boolean':
      return typeof value === 'boolean' ? undefined : reason('setting_not_boolean');
    case 'date':
      return instant.safeParse(value).success ? undefined : reason('setting_not_date');
    case 'choice':
      return setting.of.some((choice) => choice === value)
        ? undefined
        : reason('setting_not_choice', { of: setting.of });
  }
}

/** Each declared setting as it was filled in, if that still fits, or else its default. */
export function settingValuesOf({
  schema,
  settings,
}: Pick<ModulePointers, 'schema' | 'settings'>): Record<string, PlainValue> {
  return Object.fromEntries(
    Object.entries(schema.settings ?? {}).flatMap(([name, setting]) => {
      const fallback = 'default' in setting ? setting.default : undefined;
      const value = findSettingFault(setting, settings[name]) ? fallback : settings[name];
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
