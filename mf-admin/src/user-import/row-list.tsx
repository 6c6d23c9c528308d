import { Card, Pagination } from '@foyer-club/shared';
import { formatNumber, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import styles from './import-page.module.css';

const PAGE_SIZE = 20;

interface RowListProps<Item> {
  title: string;
  lead?: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}

/** Rows of the file under their numbers, a page at a time. */
export function RowList<Item extends { row: number }>({
  title,
  lead,
  items,
  children,
}: RowListProps<Item>): ReactNode {
  const [page, setPage] = useState(1);
  if (items.length === 0) return null;
  return (
    <Card className={styles.stack}>
      <h2 className={styles.title}>{`${title} (${formatNumber(items.length)})`}</h2>
      {lead && <p className={styles.quiet}>{lead}</p>}
      <ul aria-label={title} className={styles.rows}>
        {items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((item) => (
          <li key={item.row}>
            <span className={styles.quiet}>{t('Row {row}', { row: item.row })}</span>
            {children(item)}
          </li>
        ))}
      </ul>
      <Pagination page={page} pageCount={Math.ceil(items.length / PAGE_SIZE)} onChange={setPage} />
    </Card>
  );
}
