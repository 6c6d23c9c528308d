import { CheckboxField, SelectField, TextAreaField, TextField } from '@foyer-club/shared/forms';
import { formatNumber, t, type SettingDeclaration } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { DateField } from '../../events/form/date-field';
import { sayLabel } from '../stores/collection';

const ONE_LINE = 200;

function hintOf(setting: SettingDeclaration): string {
  const usual = setting.type === 'text' || setting.type === 'number' ? setting.default : undefined;
  const value =
    typeof usual === 'number' ? formatNumber(usual, { maximumFractionDigits: 20 }) : usual;
  return [
    setting.hint && sayLabel(setting.hint),
    value && t('Left empty, it is “{value}”.', { value }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function SettingField({
  name,
  setting,
}: {
  name: string;
  setting: SettingDeclaration;
}): ReactNode {
  const field = { name, label: sayLabel(setting.label), hint: hintOf(setting) };
  switch (setting.type) {
    case 'text':
      return (setting.max ?? 0) > ONE_LINE ? (
        <TextAreaField {...field} rows={3} />
      ) : (
        <TextField {...field} />
      );
    case 'number': {
      // A phone's number pads have no minus sign.
      const isSigned = (setting.min ?? -1) < 0;
      const pad = setting.whole ? 'numeric' : 'decimal';
      return <TextField {...field} dir="ltr" inputMode={isSigned ? 'text' : pad} />;
    }
    case 'boolean':
      return <CheckboxField {...field} />;
    case 'date':
      return <DateField {...field} />;
    case 'choice':
      return (
        <SelectField {...field}>
          {setting.default === undefined && <option value="">{t('Not chosen')}</option>}
          {setting.of.map((choice) => (
            <option key={choice} value={choice}>
              {choice}
            </option>
          ))}
        </SelectField>
      );
  }
}
