import { Badge, IconButton, useClub, type FailedMail } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { nameMailKind } from '@foyer-club/shared/internal/rules';
import { formatDateTime, plural, t } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './mail-page.module.css';
import { ResendButton } from './resend-button';

interface FailedMailRowProps {
  mail: FailedMail;
  onDiscard: () => void;
}

export function FailedMailRow({ mail, onDiscard }: FailedMailRowProps): ReactNode {
  const { id, kind, recipient, cause, attempts, retrying, createdAt } = mail;
  const { timeZone } = useClub();
  return (
    <li className={styles.row}>
      <div className={styles.text}>
        <p className={styles.recipient}>
          <bdi>{recipient}</bdi>
          <Badge tone={retrying ? 'warning' : 'danger'}>
            {retrying ? t('Retrying') : t('Failed')}
          </Badge>
        </p>
        <p className={styles.facts}>
          {nameMailKind(kind)} ·{' '}
          <time dateTime={createdAt}>{formatDateTime(createdAt, timeZone)}</time> ·{' '}
          {plural(attempts, '{count} try', '{count} tries')}
        </p>
        <p dir="auto" className={styles.cause}>
          {cause}
        </p>
      </div>
      <div className={styles.actions} onClickCapture={ignoreSecondClick}>
        <ResendButton
          mailId={id}
          variant="secondary"
          size="sm"
          aria-label={t('Send Again to {recipient}', { recipient })}
        >
          {t('Send Again')}
        </ResendButton>
        <IconButton
          label={t('Discard the mail to {recipient}', { recipient })}
          size="sm"
          onClick={onDiscard}
        >
          <Trash2 aria-hidden />
        </IconButton>
      </div>
    </li>
  );
}
