import { Sentence, useClub } from '@foyer-club/shared';
import { formatDateTime, formatPrice, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { Outcome, TicketOutcome } from '../checking/outcome';
import { ScannedWhen } from './scanned-when';
import styles from './verdict.module.css';

function Detail({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.detail}>{children}</p>;
}

function Paid({ amountPaid, currency }: TicketOutcome): ReactNode {
  if (!amountPaid || !currency) return null;
  return <Detail>{t('Paid {price}', { price: formatPrice(amountPaid, currency) })}</Detail>;
}

function describeAge(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return t('It is not on this phone’s list, which is less than a minute old.');
  return minutes < 120
    ? plural(
        minutes,
        'It is not on this phone’s list, which is {count} minute old.',
        'It is not on this phone’s list, which is {count} minutes old.',
      )
    : plural(
        Math.floor(minutes / 60),
        'It is not on this phone’s list, which is {count} hour old.',
        'It is not on this phone’s list, which is {count} hours old.',
      );
}

/** What the volunteer needs to know beyond the verdict and the name. */
export function VerdictDetails({ outcome }: { outcome: Outcome }): ReactNode {
  const { timeZone } = useClub();
  switch (outcome.verdict) {
    case 'admitted':
      if (!outcome.amountToCollect || !outcome.currency) return <Paid {...outcome} />;
      return (
        <p className={styles.collect}>
          <Sentence
            text={t('Collect <price/>')}
            parts={{
              price: <strong>{formatPrice(outcome.amountToCollect, outcome.currency)}</strong>,
            }}
          />
          <small>{t('Recorded as paid')}</small>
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
          <Paid {...outcome} />
        </>
      );
    case 'wrongEvent':
      return (
        outcome.eventTitle && (
          <Detail>
            <Sentence
              text={
                outcome.eventDate
                  ? t('It is for <title/>, on {date}', {
                      date: formatDateTime(outcome.eventDate, timeZone),
                    })
                  : t('It is for <title/>')
              }
              parts={{ title: outcome.eventTitle }}
            />
          </Detail>
        )
      );
    case 'notFound':
      if (outcome.listAgeMs === undefined)
        return <Detail>{t('It was cancelled, or never issued here.')}</Detail>;
      return (
        <Detail>
          {describeAge(outcome.listAgeMs)} {t('A newer ticket would be missing from it.')}
        </Detail>
      );
    case 'unanswered':
      return <Detail>{t('Trying again is safe: the scan counts once.')}</Detail>;
    case 'undone':
      return <Detail>{t('It no longer counts. Try again to check the ticket in afresh.')}</Detail>;
    case 'notATicket':
      return <Detail>{t('Ask for the code in My Tickets or the ticket’s mail.')}</Detail>;
  }
}
