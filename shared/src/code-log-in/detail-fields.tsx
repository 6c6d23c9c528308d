import type { ReactNode } from 'react';
import { TextField } from '../forms';
import { StudyFields } from '../forms/profile/study-fields';
import { useWords } from '../platform/words';

export const NO_DETAILS = { phoneNumber: '', college: '', major: '', studentNumber: '' };

export type Details = Partial<typeof NO_DETAILS & { name: string }>;

/** What was filled in. */
export function given(details: Details): Details {
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value.trim()));
}

/** The named ones among the details that a club can ask for. A major is chosen within its college. */
export function DetailFields({ fields }: { fields: string[] }): ReactNode {
  const { t } = useWords();
  return (
    <>
      {fields.includes('phoneNumber') && (
        <TextField name="phoneNumber" label={t('Phone Number')} type="tel" autoComplete="tel" />
      )}
      {fields.includes('studentNumber') && (
        <TextField name="studentNumber" label={t('Student number')} autoComplete="off" />
      )}
      {(fields.includes('college') || fields.includes('major')) && (
        <StudyFields withMajor={fields.includes('major')} />
      )}
    </>
  );
}
