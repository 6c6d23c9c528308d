import { ButtonLink, EventOverview, SitePage, useParams } from '@foyer-club/shared';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Invitation } from './invitation';
import { ShareButtons } from './share-buttons';

/** The page that an event is shared by. */
export default function EventPage(): ReactNode {
  const { id } = useParams();
  const allEvents = (
    <ButtonLink to="/#events" variant="ghost" size="sm">
      <ArrowLeft aria-hidden />
      All Events
    </ButtonLink>
  );
  return (
    <SitePage nav={allEvents}>
      <EventOverview eventId={id}>
        {(event) => (
          <>
            <Invitation event={event} />
            <ShareButtons event={event} />
          </>
        )}
      </EventOverview>
    </SitePage>
  );
}
