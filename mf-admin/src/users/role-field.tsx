import { SelectField, useField } from '@foyer-club/shared/forms';
import { ROLES, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { RoleOptions } from './role-options';
import { roleTexts } from './role-texts';

/** A choice of role, which says what the chosen one may do. */
export function RoleField(): ReactNode {
  const [{ value }] = useField<string>('role');
  const chosen = ROLES.find((role) => role === value);
  return (
    <SelectField
      name="role"
      label={t('Role')}
      hint={chosen ? roleTexts(chosen).rights : t('Decides what this person may do.')}
    >
      <option value="">{t('Select a role')}</option>
      <RoleOptions />
    </SelectField>
  );
}
