import { FormRow, SelectField, TextField, useFormikContext } from '@foyer-club/shared/forms';
import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { formatDateTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { countOf } from '../wall-times';
import { sessionsOf, type Schedule } from './session-drafts';

const weekdayOf = (wallTime: string): string =>
  new Date(countOf(wallTime)).toLocaleDateString(currentLanguage().locale, {
    weekday: 'long',
    timeZone: 'UTC',
  });

/** "Every Tuesday", and how many times. */
export function RepeatFields(): ReactNode {
  const { values } = useFormikContext<Schedule>();
  const { date, repeat, originalSessions } = values;
  const weekday = date && weekdayOf(date);
  const last = sessionsOf(values).at(-1)?.date;
  return (
    <FormRow>
      <SelectField
        name="repeat"
        label={t('Repeats')}
        hint={last && t('The last is on {time}.', { time: formatDateTime(countOf(last), 'UTC') })}
      >
        <option value="">{t('Does not repeat')}</option>
        {originalSessions.length > 0 && (
          <option value="asOriginal">{t('Like the original')}</option>
        )}
        <option value="daily">{t('Every day')}</option>
        <option value="weekly">
          {weekday ? t('Every {weekday}', { weekday }) : t('Every week')}
        </option>
        <option value="fortnightly">{t('Every two weeks')}</option>
      </SelectField>
      {repeat && repeat !== 'asOriginal' && (
        <TextField name="sessionCount" label={t('Number of Sessions')} inputMode="numeric" />
      )}
    </FormRow>
  );
}
