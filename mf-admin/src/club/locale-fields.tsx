import type { ClubChoices } from '@foyer-club/shared';
import { FormRow, SelectField } from '@foyer-club/shared/forms';
import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { memo, type ReactNode } from 'react';
import type { ClubValues } from './club-values';

/** `saved` is offered even if the list knows it by another name, as Asia/Kolkata by Asia/Calcutta. */
function optionsOf(codes: string[], saved: string, labelOf: (code: string) => string): ReactNode {
  return [...new Set([saved, ...codes])]
    .map((code) => ({ code, label: labelOf(code) }))
    .sort((a, b) => a.label.localeCompare(b.label))
    .map(({ code, label }) => (
      <option key={code} value={code}>
        {label}
      </option>
    ));
}

interface LocaleFieldsProps {
  choices: ClubChoices;
  saved: ClubValues;
}

// Memoised, or each keystroke in the form would name and sort a thousand options again.
export const LocaleFields = memo(function LocaleFields({
  choices,
  saved,
}: LocaleFieldsProps): ReactNode {
  const { locale } = currentLanguage();
  const currencyNames = new Intl.DisplayNames(locale, { type: 'currency' });
  const regionNames = new Intl.DisplayNames(locale, { type: 'region' });
  return (
    <>
      <SelectField
        name="timeZone"
        label={t('Time Zone')}
        hint={t('Every date is typed and shown in it.')}
      >
        {optionsOf(choices.timeZones, saved.timeZone, (zone) => zone.replaceAll('_', ' '))}
      </SelectField>
      <FormRow>
        <SelectField name="currency" label={t('Currency')} hint={t('New events are priced in it.')}>
          {optionsOf(choices.currencies, saved.currency, (id) => `${id} · ${currencyNames.of(id)}`)}
        </SelectField>
        <SelectField
          name="region"
          label={t('Region')}
          hint={t('Local phone numbers gain its code.')}
        >
          {optionsOf(choices.regions, saved.region, (id) => regionNames.of(id) ?? id)}
        </SelectField>
      </FormRow>
    </>
  );
});
