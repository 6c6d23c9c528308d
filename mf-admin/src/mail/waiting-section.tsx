import { Badge, Button, Card, useClub, type MailQueue, type WaitingMail } from '@foyer-club/shared';
import { formatDateTime } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../panel/confirm-action';
import { useAdminStopMailingMutation } from './mail-api';
import styles from './mail-page.module.css';
import { countMails, nameKind } from './mail-words';

const titleOf = ({ kind, name }: WaitingMail): string =>
  name ? `${nameKind(kind)}: ${name}` : nameKind(kind);

export function WaitingSection({ queue }: { queue: MailQueue }): ReactNode {
  const { waiting, dailyLimit } = queue;
  const { timeZone } = useClub();
  const [toStop, setToStop] = useState<{ id: string; title: string }>();
  const [stop] = useAdminStopMailingMutation();
  const left = waiting.find(({ mailingId }) => mailingId === toStop?.id)?.count ?? 0;

  return (
    <section className={styles.section} aria-label="Waiting to be sent">
      <h2>Waiting to be sent</h2>
      <p className={styles.facts}>
        {waiting.length === 0
          ? 'Nothing is waiting.'
          : 'Codes go first, then tickets and changes, then mailings.'}
        {dailyLimit &&
          ` The site sent ${countMails(dailyLimit.sent)} in the last 24 hours, of at most ${dailyLimit.most.toLocaleString('en')}.`}
      </p>
      {waiting.length > 0 && (
        <Card flush>
          <ul className={styles.list}>
            {waiting.map((group) => {
              const { kind, mailingId: id, count, queuedAt, heldUntil } = group;
              const title = titleOf(group);
              return (
                <li key={`${kind} ${id ?? ''}`} className={styles.row}>
                  <div className={styles.text}>
                    <p className={styles.recipient}>
                      <bdi>{title}</bdi>
                      {heldUntil && <Badge tone="warning">Daily limit</Badge>}
                    </p>
                    <p className={styles.facts}>
                      {countMails(count)} · since{' '}
                      <time dateTime={queuedAt}>{formatDateTime(queuedAt, timeZone)}</time>
                    </p>
                  </div>
                  {id && (
                    <Button
                      variant="secondary"
                      size="sm"
                      aria-label={`Stop ${title}`}
                      onClick={() => setToStop({ id, title })}
                    >
                      Stop
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        </Card>
      )}
      {toStop && (
        <ConfirmAction
          question="Stop this mailing?"
          subject={<bdi>{toStop.title}</bdi>}
          confirmLabel="Yes, Stop"
          action={() => stop(toStop.id).unwrap()}
          onClose={() => setToStop(undefined)}
        >
          {countMails(left)} will never be sent. What has gone cannot be called back.
        </ConfirmAction>
      )}
    </section>
  );
}
