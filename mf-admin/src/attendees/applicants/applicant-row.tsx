import { Badge, Button, useClub, type ListedApplication } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatDateTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Answers } from '../answers';
import styles from '../attendee-row.module.css';
import { PersonDetails } from '../person-details';
import { statuses } from './applicant-filters';
import type { Decision } from './applications-api';

export const decisions = (): Record<Decision, string> => ({
  approve: t('Approve'),
  decline: t('Decline'),
});

interface ApplicantRowProps {
  application: ListedApplication;
  offered: Decision[];
  isOpen: boolean;
  isPicked: boolean;
  onPick: (isPicked: boolean) => void;
  onDecide: (decision: Decision) => void;
}

export function ApplicantRow(props: ApplicantRowProps): ReactNode {
  const { application, offered, isOpen, isPicked, onPick, onDecide } = props;
  const { name, answers, status, message, createdAt } = application;
  const { timeZone } = useClub();
  return (
    <li className={styles.row}>
      {offered.length > 0 && (
        <label className={styles.pick}>
          <input
            type="checkbox"
            aria-label={t('Select {name}', { name })}
            checked={isPicked}
            onChange={({ target }) => onPick(target.checked)}
          />
        </label>
      )}
      <PersonDetails person={application} note={message && t('Was told: {message}', { message })} />
      <Answers answers={answers} open={isOpen} />
      <div className={styles.state}>
        {status === 'pending' ? (
          <time dateTime={createdAt}>{formatDateTime(createdAt, timeZone)}</time>
        ) : (
          <Badge tone={status === 'approved' ? 'success' : 'neutral'}>{statuses()[status]}</Badge>
        )}
      </div>
      <div className={styles.actions} onClickCapture={ignoreSecondClick}>
        {offered.map((decision) => (
          <Button
            key={decision}
            size="sm"
            variant={decision === 'approve' ? 'secondary' : 'ghost'}
            aria-label={`${decisions()[decision]}: ${name}`}
            onClick={() => onDecide(decision)}
          >
            {decisions()[decision]}
          </Button>
        ))}
      </div>
    </li>
  );
}
