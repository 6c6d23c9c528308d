import { t, type Role } from '@foyer-club/shared/rules';

export function roleTexts(role: Role): { label: string; rights: string } {
  return {
    user: {
      label: t('User', { context: 'role' }),
      rights: t('Registers for events and holds tickets.'),
    },
    admin: { label: t('Admin', { context: 'role' }), rights: t('Has full access to this panel.') },
    scanner: {
      label: t('Scanner', { context: 'role' }),
      rights: t('Only checks tickets at the door.'),
    },
    member: {
      label: t('Member', { context: 'role' }),
      rights: t('Has the member panel, and scans tickets.'),
    },
  }[role];
}
