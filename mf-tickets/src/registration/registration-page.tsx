import {
  ButtonLink,
  EventOverview,
  useLocation,
  useSearchParams,
  type ClubEvent,
} from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { HolderPage } from '../frame/holder-page';
import { RegistrationPanel } from './registration-panel';

export default function RegistrationPage(): ReactNode {
  const [params] = useSearchParams();
  const handedOver = useLocation().state as Partial<ClubEvent> | null;
  const eventId = params.get('id') ?? handedOver?.id;
  // Only the server's own record of an event has everything that the page draws.
  const isWhole = handedOver?.id === eventId && handedOver?.questions !== undefined;

  const myTickets = (
    <ButtonLink to="/myTickets" variant="ghost" size="sm">
      <Ticket aria-hidden />
      {t('My Tickets')}
    </ButtonLink>
  );
  return (
    <HolderPage lastLink={myTickets}>
      <EventOverview eventId={eventId} preview={isWhole ? (handedOver as ClubEvent) : undefined}>
        {(event) => <RegistrationPanel key={event.id} event={event} />}
      </EventOverview>
    </HolderPage>
  );
}
