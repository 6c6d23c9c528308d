import { ButtonLink, useParams, type SlotProps } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';

/** On a ticket's card, leads to its event's public page, unless it is shown there. */
export default function EventPageLink({ ticket }: SlotProps['ticket-card']): ReactNode {
  const { eventId, title } = ticket.eventData;
  if (useParams().id === eventId) return null;
  return (
    <ButtonLink
      to={`/events/${eventId}`}
      variant="secondary"
      size="sm"
      aria-label={t('View Event {title}', { title })}
    >
      <CalendarDays aria-hidden />
      {t('View Event')}
    </ButtonLink>
  );
}
