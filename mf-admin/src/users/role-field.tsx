import { SelectField, useField } from '@foyer-club/shared/forms';
import { ROLES } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { RoleOptions } from './role-options';
import { ROLE_TEXTS } from './role-texts';

/** A choice of role, which says what the chosen one may do. */
export function RoleField(): ReactNode {
  const [{ value }] = useField<string>('role');
  const chosen = ROLES.find((role) => role === value);
  return (
    <SelectField
      name="role"
      label="Role"
      hint={chosen ? ROLE_TEXTS[chosen].rights : 'Decides what this person may do.'}
    >
      <option value="">Select a role</option>
      <RoleOptions />
    </SelectField>
  );
}
