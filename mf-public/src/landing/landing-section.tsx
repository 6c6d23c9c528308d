import type { ReactNode } from 'react';
import { Reveal } from '../scrolling/reveal';
import styles from './landing-section.module.css';

interface LandingSectionProps {
  /** The section's anchor. */
  id: string;
  /** A word or two above the title. */
  kicker: string;
  title: ReactNode;
  /** Beside the title where there is room. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled band of the landing page. */
export function LandingSection({
  id,
  kicker,
  title,
  actions,
  children,
}: LandingSectionProps): ReactNode {
  return (
    <section id={id} tabIndex={-1} aria-labelledby={`${id}-title`} className={styles.section}>
      <Reveal>
        <div className={styles.heading}>
          <div>
            <p className={styles.kicker}>{kicker}</p>
            <h2 id={`${id}-title`}>{title}</h2>
          </div>
          {actions}
        </div>
      </Reveal>
      <Reveal>{children}</Reveal>
    </section>
  );
}
