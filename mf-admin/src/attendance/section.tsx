import { Card } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './section.module.css';

interface SectionProps {
  title: string;
  /** A sentence under the title. */
  note: string;
  children?: ReactNode;
}

export function Section({ title, note, children }: SectionProps): ReactNode {
  return (
    <Card as="section" aria-label={title} className={styles.section}>
      <div>
        <h2 className={styles.title}>{title}</h2>
        <p className={styles.note}>{note}</p>
      </div>
      {children}
    </Card>
  );
}
