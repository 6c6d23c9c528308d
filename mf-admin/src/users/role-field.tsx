import { SelectField, useField } from '@foyer-club/shared/forms';
import { ROLES, type Role } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

const ROLE_TEXTS: Record<Role, { label: string; rights: string }> = {
  user: { label: 'User', rights: 'Registers for events and holds tickets.' },
  admin: { label: 'Admin', rights: 'Has full access to this panel.' },
  scanner: { label: 'Scanner', rights: 'Only checks tickets at the door.' },
  member: { label: 'Member', rights: 'Has the member panel, and scans tickets.' },
};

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
      {ROLES.map((role) => (
        <option key={role} value={role}>
          {ROLE_TEXTS[role].label}
        </option>
      ))}
    </SelectField>
  );
}
