import type { ReactNode } from 'react';
import styles from './landing-section.module.css';

interface LandingSectionProps {
  /** The section's anchor. */
  id: string;
  title: string;
  /** Beside the title where there is room. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled band of the landing page. */
export function LandingSection({ id, title, actions, children }: LandingSectionProps): ReactNode {
  return (
    <section id={id} aria-labelledby={`${id}-title`} className={styles.section}>
      <div className={styles.heading}>
        <h2 id={`${id}-title`}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
