import { Badge, Button, type User } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import type { Role } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { RoleOptions } from '../role-options';
import { InviteAgain } from './invite-again';
import type { UserChange } from './user-dialog';
import { TableHead } from '../../panel/table-head';
import styles from './users-table.module.css';

const COLUMNS = ['Name', 'Email', 'Phone Number', 'Role', 'Major', 'College', 'Action'];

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
  const self = useUser();
  return (
    <table className={styles.table} aria-label="Users" aria-busy={stale}>
      <TableHead columns={COLUMNS} />
      <tbody>
        {users.map((user) => (
          <tr key={user.id}>
            <th scope="row">
              <bdi>{user.name}</bdi> {user.id === self.id && <Badge>You</Badge>}
            </th>
            <td data-label="Email">
              <div className={styles.email}>
                <bdi>{user.email}</bdi>
                {!user.hasPassword && <InviteAgain user={user} />}
              </div>
            </td>
            <TextCell label="Phone Number" text={user.phoneNumber} />
            <td className={styles.role}>
              <select
                aria-label={`Role of ${user.name}`}
                value={user.role}
                onChange={({ target }) => onChange({ user, to: target.value as Role })}
              >
                <RoleOptions />
              </select>
            </td>
            <TextCell label="Major" text={user.major} />
            <TextCell label="College" text={user.college} />
            <td className={styles.action}>
              <Button
                variant="secondary"
                size="sm"
                aria-label={`Delete User ${user.name}`}
                onClick={() => onChange({ user, to: 'deleted' })}
              >
                Delete User
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
