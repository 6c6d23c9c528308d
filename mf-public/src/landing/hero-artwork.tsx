import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './hero-artwork.module.css';

const TICKET =
  'M20 0h236a14 14 0 0 0 28 0h76a20 20 0 0 1 20 20v140a20 20 0 0 1-20 20h-76a14 14 0 0 0-28 0H20a20 20 0 0 1-20-20V20A20 20 0 0 1 20 0z';

/** Keyboards say so in every language. */
const CONTROL_KEY = 'ctrl';

/** Two tickets behind a control key in the club's accent. */
export function HeroArtwork(): ReactNode {
  return (
    <svg viewBox="0 0 480 370" className={`${styles.artwork} ${styles.mirrored}`} aria-hidden>
      <path d={TICKET} transform="translate(92 22) rotate(5)" className={styles.spare} />
      <g transform="translate(52 96) rotate(-9)" className={styles.ticket}>
        <path d={TICKET} className={styles.paper} />
        <text x="28" y="44" className={styles.small}>
          {t('SAVE YOUR SEAT')}
        </text>
        <text x="26" y="94" className={styles.large}>
          {t('ADMIT ONE')}
        </text>
        <path d="M124 124h108M124 144h64" className={styles.lines} />
        <path d="M270 24v134" strokeWidth="2" strokeDasharray="5 7" className={styles.ink} />
        <path
          d="M326 30v120"
          strokeWidth="58"
          strokeDasharray="5 3 2 3 8 2 2 5 3 2 6 4"
          className={styles.ink}
        />
      </g>
      <g transform="translate(22 200) rotate(8)" className={styles.key}>
        <rect width="156" height="142" rx="28" className={styles.wall} />
        <rect x="12" y="7" width="132" height="110" rx="20" className={styles.cap} />
        <path d="m98 42 13-13 13 13" className={styles.symbol} />
        <text x="28" y="98" fontSize="28" className={styles.legend}>
          {CONTROL_KEY}
        </text>
      </g>
    </svg>
  );
}
