import type { Role } from './roles';
import { t } from './translate';

export const nameRole = (role: Role): string =>
  ({
    user: t('user', { context: 'role' }),
    admin: t('admin', { context: 'role' }),
    scanner: t('scanner', { context: 'role' }),
    member: t('member', { context: 'role' }),
  })[role];
