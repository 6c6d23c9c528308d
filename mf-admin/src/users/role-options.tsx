import { ROLES } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { roleTexts } from './role-texts';

export function RoleOptions(): ReactNode {
  return ROLES.map((role) => (
    <option key={role} value={role}>
      {roleTexts(role).label}
    </option>
  ));
}
