import { ROLES } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ROLE_TEXTS } from './role-texts';

export function RoleOptions(): ReactNode {
  return ROLES.map((role) => (
    <option key={role} value={role}>
      {ROLE_TEXTS[role].label}
    </option>
  ));
}
