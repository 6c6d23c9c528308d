import { Button, EventOverview, useParams } from '@foyer-club/shared';
import { shortPath } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { AddToCalendar } from '../calendar/add-to-calendar';
import { PublicPage } from '../frame/public-page';
import { ShareButtons } from '../sharing/share-buttons';
import { Invitation } from './invitation';
import { joinLabel } from './join-link';

/** The page that an event is shared by. */
export default function EventPage(): ReactNode {
  const { id } = useParams();
  return (
    <PublicPage>
      <EventOverview eventId={id}>
        {(event) =>
          event.visibility === 'draft' ? (
            <Button size="lg" disabled>
              {joinLabel(event)}
            </Button>
          ) : (
            <>
              <Invitation key={event.id} event={event} />
              <AddToCalendar eventId={event.id} title={event.title} />
              <ShareButtons title={event.title} path={shortPath(event.slug, 'link')} />
            </>
          )
        }
      </EventOverview>
    </PublicPage>
  );
}
