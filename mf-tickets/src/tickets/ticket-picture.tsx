import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './ticket-card.module.css';

/** The fixed picture beside every ticket: its two words between control-key symbols. */
export function TicketPicture({ className }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 40 200" preserveAspectRatio="xMidYMin meet" className={className} aria-hidden>
      <path
        d="m14 22 6-6 6 6M14 150l6-6 6 6"
        fill="none"
        stroke="currentColor"
        strokeWidth="2.5"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <text
        transform="translate(24.5 82) rotate(-90)"
        textAnchor="middle"
        fill="currentColor"
        className={styles.words}
      >
        {t('ADMIT ONE')}
      </text>
    </svg>
  );
}
