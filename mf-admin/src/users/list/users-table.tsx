import { Badge, Button, useClub, type User } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { nameStudy } from '@foyer-club/shared/internal/rules';
import { t, type Role } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { RoleOptions } from '../role-options';
import { InviteAgain } from './invite-again';
import { MayCreateEvents } from './may-create-events';
import type { UserChange } from './user-dialog';
import { TableHead } from '../../panel/table-head';
import styles from './users-table.module.css';

const columns = (): string[] => [
  t('Name'),
  t('Email'),
  t('Phone Number'),
  t('Role'),
  t('Major'),
  t('College'),
  t('Action'),
];

interface UsersTableProps {
  users: User[];
  /** True while other rows are on their way. */
  stale: boolean;
  onChange: (change: UserChange) => void;
}

function TextCell({ label, text }: { label: string; text: string | null }): ReactNode {
  return (
    <td data-label={label} className={text ? undefined : styles.blank}>
      <bdi>{text ?? '—'}</bdi>
    </td>
  );
}

export function UsersTable({ users, stale, onChange }: UsersTableProps): ReactNode {
  const club = useClub();
  const self = useUser();
  return (
    <table className={styles.table} aria-label={t('Users')} aria-busy={stale}>
      <TableHead columns={columns()} />
      <tbody>
        {users.map((user) => (
          <tr key={user.id}>
            <th scope="row">
              <bdi>{user.name}</bdi> {user.id === self.id && <Badge>{t('You')}</Badge>}
              {user.isGuest && <Badge>{t('Guest')}</Badge>}
            </th>
            <td data-label={t('Email')}>
              <div className={styles.email}>
                <bdi>{user.email}</bdi>
                {!user.hasPassword && !user.signedUp && <InviteAgain user={user} />}
              </div>
            </td>
            <TextCell label={t('Phone Number')} text={user.phoneNumber} />
            <td className={styles.role}>
              <select
                aria-label={t('Role of {name}', { name: user.name })}
                value={user.role}
                onChange={({ target }) => onChange({ user, to: target.value as Role })}
              >
                <RoleOptions />
              </select>
              {user.role !== 'admin' && <MayCreateEvents user={user} />}
            </td>
            <TextCell label={t('Major')} text={nameStudy(club, user.major)} />
            <TextCell label={t('College')} text={nameStudy(club, user.college)} />
            <td className={styles.action}>
              <Button
                variant="secondary"
                size="sm"
                aria-label={t('Delete User {name}', { name: user.name })}
                onClick={() => onChange({ user, to: 'deleted' })}
              >
                {t('Delete User')}
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
