import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { nameStars, STARS } from '../stars';
import styles from './results.module.css';
import type { Tally } from './use-tally';

export function Distribution({ tally: { countOf, responses } }: { tally: Tally }): ReactNode {
  return (
    <ul aria-label={t('Responses by stars')} className={styles.distribution}>
      {STARS.toReversed().map((stars) => {
        const share = countOf(stars) / responses;
        return (
          <li key={stars}>
            <span>{nameStars(stars)}</span>{' '}
            <span className={styles.track}>
              <span style={{ inlineSize: `${share * 100}%` }} />
            </span>
            <strong>{formatNumber(countOf(stars))}</strong>{' '}
            <span className={styles.note}>{formatNumber(share, { style: 'percent' })}</span>
          </li>
        );
      })}
    </ul>
  );
}
