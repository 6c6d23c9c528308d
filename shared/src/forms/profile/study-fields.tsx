import { useField } from 'formik';
import type { ReactNode } from 'react';
import { useClub } from '../../platform/club';
import { useWords } from '../../platform/words';
import type { Club } from '../../rules';
import { nameStudy } from '../../rules/internal';
import { SelectField } from '../select-field';

/** An imported or older account can hold a value that the club does not list. It stays a choice. */
function optionsOf(club: Club, listed: readonly string[], held: string): ReactNode {
  return [...new Set([...listed, held])].filter(Boolean).map((name) => (
    <option key={name} value={name}>
      {nameStudy(club, name)}
    </option>
  ));
}

/** The fields `college`, and then a `major` that the chosen college offers. */
export function StudyFields({ withMajor = true }: { withMajor?: boolean }): ReactNode {
  const { t } = useWords();
  const club = useClub();
  const { colleges } = club;
  const [{ value: college }] = useField<string>('college');
  const [{ value: major }] = useField<string>('major');
  const names = colleges.map(({ name }) => name);
  const majors = colleges.find(({ name }) => name === college)?.majors ?? [];
  return (
    <>
      <SelectField name="college" label={t('College')} clears={['major']}>
        <option value="">{t('Select your college')}</option>
        {optionsOf(club, names, college)}
      </SelectField>
      {withMajor && (
        <SelectField name="major" label={t('Major')} disabled={!college}>
          <option value="">{college ? t('Select your major') : t('Select a college first')}</option>
          {optionsOf(club, majors, major)}
        </SelectField>
      )}
    </>
  );
}
