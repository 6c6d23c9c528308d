import {
  EventOverview,
  SitePage,
  useLocation,
  useSearchParams,
  type ClubEvent,
} from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { RegistrationPanel } from './registration-panel';

export default function RegistrationPage(): ReactNode {
  const [params] = useSearchParams();
  const handedOver = useLocation().state as Partial<ClubEvent> | null;
  const eventId = params.get('id') ?? handedOver?.id;
  // Only the server's own record of an event has everything that the page draws.
  const isWhole = handedOver?.id === eventId && handedOver?.questions !== undefined;

  return (
    <SitePage>
      <EventOverview eventId={eventId} preview={isWhole ? (handedOver as ClubEvent) : undefined}>
        {(event) => <RegistrationPanel key={event.id} event={event} />}
      </EventOverview>
    </SitePage>
  );
}
