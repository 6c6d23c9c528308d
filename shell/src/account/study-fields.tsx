import { useClub } from '@foyer-club/shared';
import { SelectField, useField } from '@foyer-club/shared/forms';
import type { ReactNode } from 'react';

/** College, and then a major that the chosen college offers. */
export function StudyFields(): ReactNode {
  const { colleges } = useClub();
  const [{ value: chosen }] = useField<string>('college');
  const college = colleges.find(({ name }) => name === chosen);
  return (
    <>
      <SelectField name="college" label="College" clears={['major']}>
        <option value="">Select your college</option>
        {colleges.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </SelectField>
      <SelectField name="major" label="Major" disabled={!college}>
        <option value="">{college ? 'Select your major' : 'Select a college first'}</option>
        {college?.majors.map((major) => (
          <option key={major} value={major}>
            {major}
          </option>
        ))}
      </SelectField>
    </>
  );
}
