import { useClub } from '@foyer-club/shared';
import { formatDate, formatDateTime, formatPrice, formatTime } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '../checking/outcome';
import styles from './verdict.module.css';

function UsedAt({ instant }: { instant: string }): ReactNode {
  const { timeZone } = useClub();
  const [today] = useState(() => formatDate(Date.now(), timeZone));
  const text =
    formatDate(instant, timeZone) === today
      ? `at ${formatTime(instant, timeZone)}`
      : `on ${formatDateTime(instant, timeZone)}`;
  return <time dateTime={instant}>{text}</time>;
}

/** What the volunteer needs to know beyond the verdict and the name. */
export function VerdictDetails({ outcome }: { outcome: Outcome }): ReactNode {
  switch (outcome.verdict) {
    case 'admitted':
      if (!outcome.amountToCollect || !outcome.currency) return null;
      return (
        <p className={styles.collect}>
          Collect <strong>{formatPrice(outcome.amountToCollect, outcome.currency)}</strong>
        </p>
      );
    case 'alreadyUsed':
      return (
        outcome.usedAt && (
          <p className={styles.detail}>
            Scanned <UsedAt instant={outcome.usedAt} />
            {outcome.usedBy && (
              <>
                {' '}
                by <bdi>{outcome.usedBy}</bdi>
              </>
            )}
          </p>
        )
      );
    case 'wrongEvent':
      return (
        outcome.eventTitle && (
          <p className={styles.detail}>
            It is for <bdi>{outcome.eventTitle}</bdi>
          </p>
        )
      );
    case 'notFound':
      return <p className={styles.detail}>It was cancelled, or never issued here.</p>;
    case 'unanswered':
      return <p className={styles.detail}>Trying again is safe: the scan counts once.</p>;
    case 'notATicket':
      return <p className={styles.detail}>Ask for the code in My Tickets or the ticket’s mail.</p>;
  }
}
