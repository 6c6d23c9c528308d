import { Button, type ClubEvent, type EventTicketType } from '@foyer-club/shared';
import { RememberNotice } from '@foyer-club/shared/offline';
import { t } from '@foyer-club/shared/rules';
import { ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { outcomeOf } from './order';

interface SeatButtonsProps {
  event: ClubEvent;
  type?: EventTicketType;
  busy: boolean;
  inPlace: boolean;
  /** Without it, the button submits the form around it. */
  onClick?: () => void;
}

/** The register button, or what stands in its place while no seat can be had. */
export function SeatButtons({ event, type, busy, inPlace, onClick }: SeatButtonsProps): ReactNode {
  const outcome = outcomeOf(event, type);
  const action = { size: 'lg', type: onClick ? 'button' : 'submit', busy, onClick } as const;
  if ((type?.state ?? event.registrationState) === 'notYet') return null;
  if (outcome === 'application') return <Button {...action}>{t('Apply to join')}</Button>;
  if (busy || outcome === 'ticket') {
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
      {!inPlace && event.registrationState !== 'open' && (
        <Button size="lg" disabled>
          {t('Event Closed')}
        </Button>
      )}
      {outcome === 'place' && (
        <Button {...action}>
          <ListPlus aria-hidden />
          {t('Join the waitlist')}
        </Button>
      )}
    </>
  );
}
