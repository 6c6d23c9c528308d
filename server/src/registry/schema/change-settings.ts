import type { PlainValue } from '@foyer-club/shared/internal/rules';
import { Refusal } from '../../core/refusal';
import type { Reason } from '../../core/refusals/wording';
import type { Change } from '../releases/change-module';
import { reason } from './refusals';
import { findSettingFault, settingValuesOf } from './setting-values';

/** Changes the settings that are named, or none if one is wrong. `null` goes back to the default. */
export function changeSettings(
  { module }: Change,
  values: Record<string, unknown>,
): Record<string, PlainValue> {
  const declared = new Map(Object.entries(module.schema.settings ?? {}));
  const settings = new Map(Object.entries(module.settings));
  const faults = new Map<string, Reason>();

  for (const [name, value] of Object.entries(values)) {
    const setting = declared.get(name);
    const fault = setting
      ? value !== null && findSettingFault(setting, value)
      : reason('setting_unknown', { name });
    if (fault) faults.set(name, fault);
    else if (value === null) settings.delete(name);
    else if (setting?.type === 'date') settings.set(name, new Date(value as string).toISOString());
    else settings.set(name, value as PlainValue);
  }
  const [first] = faults.values();
  if (first) throw new Refusal(first, Object.fromEntries(faults));

  module.settings = Object.fromEntries(settings);
  return settingValuesOf(module);
}
