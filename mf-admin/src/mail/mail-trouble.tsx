import { Notice, useClub, type MailQueue } from '@foyer-club/shared';
import { formatDateTime, formatNumber, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './mail-page.module.css';

const pauses = (): Record<NonNullable<MailQueue['pause']>['reason'], string> => ({
  outage: t('Mail is not going out: the mail server cannot be reached, or refuses the site.'),
  quota: t('Mail is not going out: the mail provider takes no more for now.'),
});

const total = (groups: MailQueue['waiting']): number =>
  groups.reduce((sum, { count }) => sum + count, 0);

/** Says why mail waits, when it does. `children` end the notice. */
export function MailTrouble({
  queue: { pause, waiting },
  children,
}: {
  queue: MailQueue;
  children?: ReactNode;
}): ReactNode {
  const { timeZone } = useClub();
  if (pause) {
    return (
      <Notice tone={pause.reason === 'outage' ? 'danger' : 'warning'}>
        <p>
          {pauses()[pause.reason]}{' '}
          {plural(
            total(waiting),
            'The site keeps {count} mail, and tries again on {date}.',
            'The site keeps {count} mails, and tries again on {date}.',
            { count: formatNumber(total(waiting)), date: formatDateTime(pause.retryAt, timeZone) },
          )}{' '}
          {children}
        </p>
        <p dir="auto" className={styles.cause}>
          {pause.cause}
        </p>
      </Notice>
    );
  }
  const held = waiting.filter(({ heldUntil }) => heldUntil);
  const until = held[0]?.heldUntil;
  if (!until) return null;
  return (
    <Notice tone="warning">
      {plural(
        total(held),
        'The daily limit holds back {count} mail. Sending goes on from {date}.',
        'The daily limit holds back {count} mails. Sending goes on from {date}.',
        { count: formatNumber(total(held)), date: formatDateTime(until, timeZone) },
      )}{' '}
      {children}
    </Notice>
  );
}
