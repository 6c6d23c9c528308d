import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { STARS } from '../stars';
import styles from './results.module.css';
import type { Tally } from './use-tally';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function Average({ tally: { average, responses } }: { tally: Tally }): ReactNode {
  return (
    <div>
      <p className={styles.average}>
        <Star aria-hidden />
        <strong>{formatNumber(average, ONE_DECIMAL)}</strong>{' '}
        {t('out of {most}', { most: STARS.length })}
      </p>
      <p className={styles.note}>
        {plural(responses, '{count} response', '{count} responses', {
          count: formatNumber(responses),
        })}
      </p>
    </div>
  );
}
