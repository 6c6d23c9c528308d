import { Sentence, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ConfirmedButton } from '../frame/confirmed-button';
import { useTicketsLeaveWaitlistMutation } from './waitlist-api';

export function LeaveWaitlist({ event, size }: { event: ClubEvent; size?: 'sm' }): ReactNode {
  const [leave] = useTicketsLeaveWaitlistMutation();
  return (
    <ConfirmedButton
      variant="secondary"
      size={size}
      aria-label={t('Leave the waitlist for {title}', { title: event.title })}
      question={t('Leave the waitlist?')}
      consequence={
        <Sentence
          text={t('You lose your place for <title/>. Joining again puts you at the back.')}
          parts={{ title: event.title }}
        />
      }
      yesLabel={t('Yes, Leave')}
      noLabel={t('Keep My Place')}
      action={() => leave(event.id).unwrap()}
      failureMessage={t(
        'No answer came, so you may or may not have left the waitlist. Check your connection.',
      )}
    >
      {t('Leave the waitlist')}
    </ConfirmedButton>
  );
}
