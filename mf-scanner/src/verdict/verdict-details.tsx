import { useClub } from '@foyer-club/shared';
import { formatDateTime, formatPrice } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { Outcome } from '../checking/outcome';
import { ScannedWhen } from './scanned-when';
import styles from './verdict.module.css';

function Detail({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.detail}>{children}</p>;
}

function describeAge(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return 'less than a minute';
  if (minutes === 1) return '1 minute';
  return minutes < 120 ? `${minutes} minutes` : `${Math.floor(minutes / 60)} hours`;
}

/** What the volunteer needs to know beyond the verdict and the name. */
export function VerdictDetails({ outcome }: { outcome: Outcome }): ReactNode {
  const { timeZone } = useClub();
  switch (outcome.verdict) {
    case 'admitted':
      if (!outcome.amountToCollect || !outcome.currency) return null;
      return (
        <p className={styles.collect}>
          Collect <strong>{formatPrice(outcome.amountToCollect, outcome.currency)}</strong>
          <small>Recorded as paid</small>
        </p>
      );
    case 'alreadyUsed':
      return (
        <>
          {outcome.usedAt && (
            <Detail>
              <ScannedWhen at={outcome.usedAt} by={outcome.usedBy} />
            </Detail>
          )}
          {!!outcome.amountPaid && outcome.currency && (
            <Detail>Paid {formatPrice(outcome.amountPaid, outcome.currency)}</Detail>
          )}
        </>
      );
    case 'wrongEvent':
      return (
        outcome.eventTitle && (
          <Detail>
            It is for <bdi>{outcome.eventTitle}</bdi>
            {outcome.eventDate && `, on ${formatDateTime(outcome.eventDate, timeZone)}`}
          </Detail>
        )
      );
    case 'notFound':
      if (outcome.listAgeMs === undefined)
        return <Detail>It was cancelled, or never issued here.</Detail>;
      return (
        <Detail>
          It is not on this phone’s list, which is {describeAge(outcome.listAgeMs)} old. A newer
          ticket would be missing from it.
        </Detail>
      );
    case 'unanswered':
      return <Detail>Trying again is safe: the scan counts once.</Detail>;
    case 'undone':
      return <Detail>It no longer counts. Try again to check the ticket in afresh.</Detail>;
    case 'notATicket':
      return <Detail>Ask for the code in My Tickets or the ticket’s mail.</Detail>;
  }
}
