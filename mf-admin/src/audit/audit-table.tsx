import type { AuditEntry } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Moment } from '../modules/moment';
import { TableHead } from '../panel/table-head';
import styles from './audit-table.module.css';

const columns = (): string[] => [t('When'), t('Who'), t('Action'), t('Record'), t('Changed')];

/** On a phone, each row folds into a few lines. */
export function AuditTable({ entries }: { entries: AuditEntry[] }): ReactNode {
  return (
    <table aria-label={t('Changes')} className={styles.table}>
      <TableHead columns={columns()} />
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
            <td className={styles.changes}>{changes.join(t(', ')) || undefined}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
