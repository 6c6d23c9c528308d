import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { FigureTable } from './figure-table';
import styles from './chart.module.css';
import type { ChartPoint } from './marks';

interface ChartTableProps {
  columns: readonly [string, string];
  points: ChartPoint[];
}

/** A chart's text alternative. */
export function ChartTable({ columns, points }: ChartTableProps): ReactNode {
  return (
    <details className={styles.numbers}>
      <summary>{t('Show the numbers')}</summary>
      <FigureTable
        label={columns[1]}
        columns={columns}
        rows={points.map(({ label, fullLabel = label, value }) => [fullLabel, formatNumber(value)])}
      />
    </details>
  );
}
