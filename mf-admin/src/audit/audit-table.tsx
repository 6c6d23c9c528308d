import type { AuditEntry } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { Moment } from '../modules/moment';
import { TableHead } from '../panel/table-head';
import styles from './audit-table.module.css';

const COLUMNS = ['When', 'Who', 'Action', 'Record', 'Changed'];

/** On a phone, each row folds into a few lines. */
export function AuditTable({ entries }: { entries: AuditEntry[] }): ReactNode {
  return (
    <table aria-label="Changes" className={styles.table}>
      <TableHead columns={COLUMNS} />
      <tbody>
        {entries.map(({ id, at, actor, action, record, changes }) => (
          <tr key={id}>
            <td className={styles.when}>
              <Moment at={at} />
            </td>
            <td className={styles.who}>
              <bdi>{actor}</bdi>
            </td>
            <th scope="row">{action}</th>
            <td>{record && <bdi>{record}</bdi>}</td>
            <td className={styles.changes}>{changes.join(', ') || undefined}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
