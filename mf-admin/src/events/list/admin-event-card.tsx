import { Button, ButtonLink, EventCard, useLocation, type ClubEvent } from '@foyer-club/shared';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventTypeBadge } from '../event-type-badge';
import type { FromList } from './from-list';

interface AdminEventCardProps {
  event: ClubEvent;
  onDelete: () => void;
}

export function AdminEventCard({ event, onDelete }: AdminEventCardProps): ReactNode {
  const { search } = useLocation();
  return (
    <EventCard event={event} badge={<EventTypeBadge type={event.eventType} />}>
      <ButtonLink
        to={`editEvent?id=${event.id}`}
        state={{ eventData: event, listSearch: search } satisfies FromList}
        variant="secondary"
        aria-label={`Edit ${event.title}`}
      >
        <Pencil aria-hidden />
        Edit
      </ButtonLink>
      <Button variant="secondary" aria-label={`Delete ${event.title}`} onClick={onDelete}>
        <Trash2 aria-hidden />
        Delete
      </Button>
    </EventCard>
  );
}
