import type { ReactNode } from 'react';
import { TableHead } from '../panel/table-head';
import styles from './figure-table.module.css';

interface FigureTableProps {
  label: string;
  columns: readonly string[];
  /** Each row's heading, and then its figures. */
  rows: ReactNode[][];
}

/** A narrow table of figures, which stays a table on a phone. */
export function FigureTable({ label, columns, rows }: FigureTableProps): ReactNode {
  return (
    <table aria-label={label} className={styles.table}>
      <TableHead columns={columns} />
      <tbody>
        {rows.map(([heading, ...figures], row) => (
          <tr key={row}>
            <th scope="row">
              <bdi>{heading}</bdi>
            </th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
