import type { ReactNode } from 'react';
import styles from './figure-table.module.css';

interface FigureTableProps {
  label: string;
  columns: readonly string[];
  /** Each row's heading, and then its figures. */
  rows: string[][];
}

/** A narrow table of figures, which stays a table on a phone. */
export function FigureTable({ label, columns, rows }: FigureTableProps): ReactNode {
  return (
    <table aria-label={label} className={styles.table}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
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
