import { Button, ButtonLink, EventCard, useLocation, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ChartColumn, Copy, Pencil, Share2, Trash2, Users } from 'lucide-react';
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
  const fromList: FromList = { listSearch: search };
  return (
    <EventCard event={event} badge={<EventTypeBadge type={event.eventType} />}>
      <div className={styles.actions}>
        <ButtonLink
          to={`editEvent?id=${event.id}`}
          state={fromList}
          variant="secondary"
          aria-label={t('Edit {title}', { title: event.title })}
        >
          <Pencil aria-hidden />
          {t('Edit')}
        </ButtonLink>
        <Button
          variant="secondary"
          aria-label={t('Delete {title}', { title: event.title })}
          onClick={onDelete}
        >
          <Trash2 aria-hidden />
          {t('Delete')}
        </Button>
        <ButtonLink
          to={`/admin/addEvent?from=${event.id}`}
          state={fromList}
          variant="secondary"
          aria-label={t('Duplicate {title}', { title: event.title })}
        >
          <Copy aria-hidden />
          {t('Duplicate')}
        </ButtonLink>
        <ButtonLink
          to={`attendance?id=${event.id}`}
          state={fromList}
          variant="secondary"
          aria-label={t('Attendance at {title}', { title: event.title })}
        >
          <ChartColumn aria-hidden />
          {t('Attendance')}
        </ButtonLink>
        <ButtonLink
          to={`attendees?id=${event.id}`}
          state={fromList}
          variant="secondary"
          aria-label={t('Attendees of {title}', { title: event.title })}
        >
          <Users aria-hidden />
          {t('Attendees')}
        </ButtonLink>
        <ButtonLink
          to={`share?id=${event.id}`}
          state={fromList}
          variant="secondary"
          aria-label={t('Share {title}', { title: event.title })}
        >
          <Share2 aria-hidden />
          {t('Share')}
        </ButtonLink>
      </div>
    </EventCard>
  );
}
