import { Card } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './results.module.css';

interface SectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactNode {
  return (
    <Card as="section" aria-label={title} className={styles.section}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </Card>
  );
}
