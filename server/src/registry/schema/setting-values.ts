import type { PlainValue } from '@foyer-club/shared/internal/rules';
import type { ModulePointers } from '../releases/module-states';

/** Each declared setting as it was filled in, or else its default. */
export function settingValuesOf({ schema, settings }: ModulePointers): Record<string, PlainValue> {
  return Object.fromEntries(
    Object.entries(schema.settings ?? {}).flatMap(([name, setting]) => {
      const value = settings[name] ?? ('default' in setting ? setting.default : undefined);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
