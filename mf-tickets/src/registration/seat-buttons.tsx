import { Button, type ClubEvent } from '@foyer-club/shared';
import { RememberNotice } from '@foyer-club/shared/offline';
import { t } from '@foyer-club/shared/rules';
import { ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';

interface SeatButtonsProps {
  event: ClubEvent;
  busy: boolean;
  inPlace: boolean;
  /** Without it, the button submits the form around it. */
  onClick?: () => void;
}

/** The register button, or what stands in its place while no seat can be had. */
export function SeatButtons({ event, busy, inPlace, onClick }: SeatButtonsProps): ReactNode {
  const state = event.registrationState;
  const action = { size: 'lg', type: onClick ? 'button' : 'submit', busy, onClick } as const;
  if (state === 'notYet') return null;
  if (busy || state === 'open') {
    return (
      <>
        <Button {...action}>{busy ? t('LOADING...') : t('REGISTER IN THE EVENT')}</Button>
        {/* Said beforehand, since the page leaves by itself afterwards. */}
        {event.eventType === 'in-person' && !inPlace && (
          <RememberNotice>
            {t('Your ticket will open offline only until the browser closes.')}
          </RememberNotice>
        )}
      </>
    );
  }
  return (
    <>
      {!inPlace && (
        <Button size="lg" disabled>
          {t('Event Closed')}
        </Button>
      )}
      {state === 'full' && !event.waitlistClosed && (
        <Button {...action}>
          <ListPlus aria-hidden />
          {t('Join the waitlist')}
        </Button>
      )}
    </>
  );
}
