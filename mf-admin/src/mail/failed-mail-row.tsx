import { Badge, IconButton, useClub, type FailedMail } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatDateTime } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './mail-page.module.css';
import { nameKind } from './mail-words';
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
          <Badge tone={retrying ? 'warning' : 'danger'}>{retrying ? 'Retrying' : 'Failed'}</Badge>
        </p>
        <p className={styles.facts}>
          {nameKind(kind)} · <time dateTime={createdAt}>{formatDateTime(createdAt, timeZone)}</time>{' '}
          · {attempts === 1 ? '1 try' : `${attempts} tries`}
        </p>
        <p className={styles.cause}>{cause}</p>
      </div>
      <div className={styles.actions} onClickCapture={ignoreSecondClick}>
        <ResendButton
          mailId={id}
          variant="secondary"
          size="sm"
          aria-label={`Send Again to ${recipient}`}
        >
          Send Again
        </ResendButton>
        <IconButton label={`Discard the mail to ${recipient}`} size="sm" onClick={onDiscard}>
          <Trash2 aria-hidden />
        </IconButton>
      </div>
    </li>
  );
}
