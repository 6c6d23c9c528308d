import type { Role } from '@foyer-club/shared/rules';

export const ROLE_TEXTS: Record<Role, { label: string; rights: string }> = {
  user: { label: 'User', rights: 'Registers for events and holds tickets.' },
  admin: { label: 'Admin', rights: 'Has full access to this panel.' },
  scanner: { label: 'Scanner', rights: 'Only checks tickets at the door.' },
  member: { label: 'Member', rights: 'Has the member panel, and scans tickets.' },
};
