import type { PlainValue } from '@foyer-club/shared/internal/rules';
import type { Reason } from '../../core/refusals/wording';
import { refuseFaults } from '../records/refusals';
import type { Change } from '../releases/change-module';
import { reason } from './refusals';
import { readSetting, settingValuesOf } from './setting-values';

/** Changes the settings that are named, or none if one is wrong. `null` goes back to the default. */
export function changeSettings(
  { module }: Change,
  values: Record<string, unknown>,
): Record<string, PlainValue> {
  const declared = new Map(Object.entries(module.schema.settings ?? {}));
  const settings = new Map(Object.entries(module.settings));
  const faults = new Map<string, Reason>();

  for (const [name, sent] of Object.entries(values)) {
    const setting = declared.get(name);
    const value = setting
      ? sent !== null && readSetting(setting, sent)
      : reason('setting_unknown', { name });
    if (typeof value === 'object') faults.set(name, value);
    else if (sent === null) settings.delete(name);
    else settings.set(name, value);
  }
  refuseFaults(faults);

  module.settings = Object.fromEntries(settings);
  return settingValuesOf(module);
}
