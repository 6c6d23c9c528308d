import { Button, ButtonLink, EventCard, useLocation, type ClubEvent } from '@foyer-club/shared';
import { ChartColumn, Copy, Pencil, Trash2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventTypeBadge } from '../event-type-badge';
import styles from './admin-event-card.module.css';
import type { FromList } from './from-list';

interface AdminEventCardProps {
  event: ClubEvent;
  onDelete: () => void;
}

export function AdminEventCard({ event, onDelete }: AdminEventCardProps): ReactNode {
  const { search } = useLocation();
  const fromList: FromList = { eventData: event, listSearch: search };
  return (
    <EventCard event={event} badge={<EventTypeBadge type={event.eventType} />}>
      <div className={styles.actions}>
        <ButtonLink
          to={`editEvent?id=${event.id}`}
          state={fromList}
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
        <ButtonLink
          to={`/admin/addEvent?from=${event.id}`}
          state={fromList}
          variant="secondary"
          aria-label={`Duplicate ${event.title}`}
        >
          <Copy aria-hidden />
          Duplicate
        </ButtonLink>
        <ButtonLink
          to={`attendance?id=${event.id}`}
          state={fromList}
          variant="secondary"
          aria-label={`Attendance at ${event.title}`}
        >
          <ChartColumn aria-hidden />
          Attendance
        </ButtonLink>
        <ButtonLink
          to={`attendees?id=${event.id}`}
          state={fromList}
          variant="secondary"
          aria-label={`Attendees of ${event.title}`}
        >
          <Users aria-hidden />
          Attendees
        </ButtonLink>
      </div>
    </EventCard>
  );
}
