import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { TableHead } from '../panel/table-head';
import styles from './dense-table.module.css';

export interface DenseRow {
  key: string;
  heading: ReactNode;
  /** One for each column after the first. */
  cells: ReactNode[];
  actions: ReactNode;
}

interface DenseTableProps {
  label: string;
  columns: readonly string[];
  rows: DenseRow[];
}

/** A table with buttons at the end of each row. On a phone, each row lists its cells. */
export function DenseTable({ label, columns, rows }: DenseTableProps): ReactNode {
  return (
    <table aria-label={label} className={styles.table}>
      <TableHead columns={columns}>
        <th scope="col">
          <span className="visually-hidden">{t('Actions')}</span>
        </th>
      </TableHead>
      <tbody>
        {rows.map(({ key, heading, cells, actions }) => (
          <tr key={key}>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={index} data-label={columns[index + 1]}>
                <bdi>{cell}</bdi>
              </td>
            ))}
            <td>
              <div className={styles.actions}>{actions}</div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
