import {
  Badge,
  Button,
  Card,
  Sentence,
  useClub,
  type MailQueue,
  type WaitingMail,
} from '@foyer-club/shared';
import { nameMailKind } from '@foyer-club/shared/internal/rules';
import { formatDateTime, formatNumber, plural, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../panel/confirm-action';
import { useAdminStopMailingMutation } from './mail-api';
import styles from './mail-page.module.css';

const titleOf = ({ kind, name }: WaitingMail): string =>
  name ? `${nameMailKind(kind)}: ${name}` : nameMailKind(kind);

export function WaitingSection({ queue }: { queue: MailQueue }): ReactNode {
  const { waiting, dailyLimit } = queue;
  const { timeZone } = useClub();
  const [toStop, setToStop] = useState<{ id: string; title: string }>();
  const [stop] = useAdminStopMailingMutation();
  const left = waiting.find(({ mailingId }) => mailingId === toStop?.id)?.count ?? 0;

  return (
    <section className={styles.section} aria-label={t('Waiting to be sent')}>
      <h2>{t('Waiting to be sent')}</h2>
      <p className={styles.facts}>
        {waiting.length === 0
          ? t('Nothing is waiting.')
          : t('Codes go first, then tickets and changes, then mailings.')}
        {dailyLimit &&
          ` ${plural(dailyLimit.sent, 'The site sent {count} mail in the last 24 hours, of at most {most}.', 'The site sent {count} mails in the last 24 hours, of at most {most}.', { count: formatNumber(dailyLimit.sent), most: formatNumber(dailyLimit.most) })}`}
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
                      {heldUntil && <Badge tone="warning">{t('Daily limit')}</Badge>}
                    </p>
                    <p className={styles.facts}>
                      <Sentence
                        text={plural(
                          count,
                          '{count} mail · since <date/>',
                          '{count} mails · since <date/>',
                          { count: formatNumber(count) },
                        )}
                        parts={{
                          date: (
                            <time dateTime={queuedAt}>{formatDateTime(queuedAt, timeZone)}</time>
                          ),
                        }}
                      />
                    </p>
                  </div>
                  {id && (
                    <Button
                      variant="secondary"
                      size="sm"
                      aria-label={t('Stop {title}', { title })}
                      onClick={() => setToStop({ id, title })}
                    >
                      {t('Stop')}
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
          question={t('Stop this mailing?')}
          subject={<bdi>{toStop.title}</bdi>}
          confirmLabel={t('Yes, Stop')}
          action={() => stop(toStop.id).unwrap()}
          onClose={() => setToStop(undefined)}
        >
          {plural(
            left,
            '{count} mail will never be sent. What has gone cannot be called back.',
            '{count} mails will never be sent. What has gone cannot be called back.',
            { count: formatNumber(left) },
          )}
        </ConfirmAction>
      )}
    </section>
  );
}
