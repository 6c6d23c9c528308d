import { Notice, useClub, type MailQueue } from '@foyer-club/shared';
import { formatDateTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './mail-page.module.css';
import { countMails } from './mail-words';

const PAUSES = {
  outage: 'Mail is not going out: the mail server cannot be reached, or refuses the site.',
  quota: 'Mail is not going out: the mail provider takes no more for now.',
};

const total = (groups: MailQueue['waiting']): string =>
  countMails(groups.reduce((sum, { count }) => sum + count, 0));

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
          {PAUSES[pause.reason]} The site keeps {total(waiting)}, and tries again on{' '}
          {formatDateTime(pause.retryAt, timeZone)}. {children}
        </p>
        <p className={styles.cause}>{pause.cause}</p>
      </Notice>
    );
  }
  const held = waiting.filter(({ heldUntil }) => heldUntil);
  const until = held[0]?.heldUntil;
  if (!until) return null;
  return (
    <Notice tone="warning">
      The daily limit holds back {total(held)}. Sending goes on from{' '}
      {formatDateTime(until, timeZone)}. {children}
    </Notice>
  );
}
