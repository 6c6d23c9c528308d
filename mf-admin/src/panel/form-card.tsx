import { Card } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from './form-card.module.css';

interface FormCardProps {
  title: string;
  /** A sentence under the title. */
  lead?: string;
  children: ReactNode;
}

/** A titled group of fields. */
export function FormCard({ title, lead, children }: FormCardProps): ReactNode {
  return (
    <Card as="section" className={styles.card}>
      <h2 className={styles.title}>{title}</h2>
      {lead && <p className={styles.lead}>{lead}</p>}
      {children}
    </Card>
  );
}
