import { Card, IconButton, type ModuleRecord } from '@foyer-club/shared';
import { isUndated } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { TableHead } from '../../panel/table-head';
import { Moment } from '../moment';
import type { Collection } from '../stores/collection';
import { admitsAdmins } from '../stores/name-who';
import { RecordValue } from './record-value';
import styles from './records.module.css';

interface RecordsTableProps {
  collections: Collection[];
  collection: Collection;
  records: ModuleRecord[];
  onDelete: (record: ModuleRecord) => void;
}

/** A module chooses how many columns there are, so the table scrolls sideways inside its card. */
export function RecordsTable({
  collections,
  collection,
  records,
  onDelete,
}: RecordsTableProps): ReactNode {
  const rowId = useId();
  const fields = collection.fields.filter(({ read }) => !read || admitsAdmins(read));
  const hasOwners = records.some(({ owner }) => owner);
  const canDelete = admitsAdmins(collection.remove);
  const columns = [
    ...fields.map(({ title }) => title),
    ...(hasOwners ? [t('Added by')] : []),
    ...(isUndated(collection) ? [] : [t('Added', { context: 'date' })]),
  ];

  return (
    <Card flush>
      <div role="region" aria-label={collection.title} tabIndex={0} className={styles.scroller}>
        <table className={styles.table}>
          <TableHead columns={columns}>
            {canDelete && (
              <th scope="col">
                <span className="visually-hidden">{t('Actions')}</span>
              </th>
            )}
          </TableHead>
          <tbody>
            {records.map((record) => (
              <tr key={record.id} id={rowId + record.id}>
                {fields.map((field) => (
                  <td key={field.name} data-label={field.title} data-type={field.type}>
                    <bdi>
                      <RecordValue
                        collections={collections}
                        field={field}
                        value={record[field.name]}
                      />
                    </bdi>
                  </td>
                ))}
                {hasOwners && (
                  <td data-label={t('Added by')}>
                    <bdi>{record.owner?.name ?? '—'}</bdi>
                  </td>
                )}
                {!isUndated(collection) && (
                  <td data-label={columns.at(-1)} className={styles.added}>
                    <Moment at={record.createdAt} />
                  </td>
                )}
                {canDelete && (
                  <td className={styles.delete}>
                    <IconButton
                      size="sm"
                      label={t('Delete')}
                      aria-describedby={rowId + record.id}
                      onClick={() => onDelete(record)}
                    >
                      <Trash2 aria-hidden />
                    </IconButton>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
