import type { ReactNode } from 'react';
import styles from './page-heading.module.css';

interface PageHeadingProps {
  title: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  /** Filters and buttons, beside the title where there is room. */
  actions?: ReactNode;
}

/** A page's `h1`, with the space that separates it from the content. */
export function PageHeading({ title, lead, actions }: PageHeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <div className={styles.text}>
        <h1 dir="auto">{title}</h1>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
