import { Skeleton, useSession } from '@foyer-club/shared';
import { Loaded, MayCreate, type May, type Read } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useList, useSettings } from '../data';
import { OwnResponse } from './own-response';
import styles from './respond.module.css';

interface InvitationProps {
  event: string;
  may: Read<May>;
  /** Draws nothing for somebody who cannot answer, in place of the reason. */
  isQuiet?: boolean;
}

/** The question, with the reader's own response or why they cannot give one. */
export function Invitation({ event, may, isQuiet }: InvitationProps): ReactNode {
  const { user } = useSession();
  const settings = useSettings();
  const own = useList('ratings', { where: { event }, mine: true, skip: !user });

  // Somebody whose check-in was undone can still change or withdraw what they gave.
  const canAnswer = may.data?.is.includes('attendee') || Boolean(own.data?.length);
  if (!canAnswer && isQuiet) return null;

  const onlyAttendees = t('Only those whose ticket was scanned at the door can rate this event.');
  const loading = <Skeleton height="5rem" />;
  return (
    <section aria-label={t('Feedback')} className={styles.invitation}>
      <div dir="auto" className={styles.question}>
        {settings.isLoading ? (
          <Skeleton width="8rem" />
        ) : (
          (settings.data?.question ?? t('How was it?'))
        )}
      </div>
      {canAnswer ? (
        <Loaded read={own} loading={loading}>
          {(ratings) => <OwnResponse event={event} ratings={ratings} />}
        </Loaded>
      ) : (
        <MayCreate
          may={may}
          messages={{ ticket_needed: onlyAttendees, check_in_needed: onlyAttendees }}
        />
      )}
    </section>
  );
}
