import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import { ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './list.module.css';

export function VoteTotal({ count }: { count: number | undefined }): ReactNode {
  const isKnown = count !== undefined;
  return (
    <span className={styles.total}>
      <ChevronUp aria-hidden />
      <span aria-hidden>{isKnown ? formatNumber(count) : '–'}</span>
      <span className="visually-hidden">
        {isKnown ? plural(count, '{count} vote', '{count} votes') : t('Votes')}
      </span>
    </span>
  );
}
