import { Button, EventOverview, Slot, useParams, type ClubEvent } from '@foyer-club/shared';
import { shortPath } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { AddToCalendar } from '../calendar/add-to-calendar';
import { PublicPage } from '../frame/public-page';
import { ShareButtons } from '../sharing/share-buttons';
import styles from './event-page.module.css';
import { Invitation } from './invitation';
import { joinLabel } from './join-link';

const sectionsOf = (event: ClubEvent): ReactNode => (
  <div className={styles.sections}>
    <Slot key={event.id} name="event-sections" props={{ event }} />
  </div>
);

/** The page that an event is shared by. */
export default function EventPage(): ReactNode {
  const { id } = useParams();
  return (
    <PublicPage>
      <EventOverview eventId={id} below={sectionsOf}>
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
