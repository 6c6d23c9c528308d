import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import art from '../landing/hero-artwork.module.css';
import styles from './contact-artwork.module.css';

/** A letter in its envelope, a paper plane and a return key, drawn in the hero's manner. */
export function ContactArtwork(): ReactNode {
  return (
    <svg viewBox="0 0 400 310" className={`${styles.artwork} ${art.mirrored}`} aria-hidden>
      <path d="M236 112c50 8 84-8 70-30s-42 2-18 12 44-14 52-34" className={styles.trail} />
      <g transform="translate(322 6)">
        <path d="M0 26 72 0 50 62 32 44l-12 14-2-24z" className={art.paper} />
        <path d="m18 34 54-34-40 44-12 14z" className={styles.fold} />
      </g>
      <g transform="translate(22 112) rotate(-8)" className={art.ticket}>
        <path d="M0 30 120-52l120 82v124H0z" className={art.spare} />
        <rect x="20" y="-50" width="200" height="170" rx="12" className={art.paper} />
        <text x="38" y="-6" className={styles.greeting}>
          {t('hello,')}
        </text>
        <rect x="136" y="-28" width="12" height="26" className={art.cap} />
        <path d="M44 20h148M44 42h104" className={art.lines} />
        <path
          d="m0 30 120 76 120-76v126a14 14 0 0 1-14 14H14a14 14 0 0 1-14-14z"
          className={styles.pocket}
        />
        <path d="m5 165 92-74M235 165l-92-74" className={art.spare} />
      </g>
      <g transform="translate(226 178) rotate(8)" className={art.key}>
        <rect width="156" height="104" rx="24" className={art.wall} />
        <rect x="10" y="6" width="136" height="78" rx="17" className={art.cap} />
        <path d="M128 24v14h-28m9-9-9 9 9 9" className={art.symbol} />
        <text x="24" y="68" fontSize="25">
          {t('send', { context: 'on a key' })}
        </text>
      </g>
    </svg>
  );
}
