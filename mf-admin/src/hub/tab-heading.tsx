import type { ReactNode } from 'react';
import styles from './tab-heading.module.css';

interface TabHeadingProps {
  title: string;
  lead?: string;
  /** Badges and buttons, beside the title where there is room. */
  children?: ReactNode;
}

/** A tab's `h2`. The page's `h1` is the event's title. */
export function TabHeading({ title, lead, children }: TabHeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <div>
        <h2>{title}</h2>
        {lead && <p>{lead}</p>}
      </div>
      {children}
    </div>
  );
}
