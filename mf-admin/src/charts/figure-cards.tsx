import { Card } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './figure-cards.module.css';

export type Figure = [label: string, value: string, note: string];

export function FigureCards({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <div className={styles.totals}>
      {figures.map(([label, value, note]) => (
        <Card as="section" key={label} aria-label={label} className={styles.total}>
          <h2>{label}</h2>
          <p className={styles.value}>{value}</p>
          <p>{note}</p>
        </Card>
      ))}
    </div>
  );
}
