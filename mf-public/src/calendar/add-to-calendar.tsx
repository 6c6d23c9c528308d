import { ButtonLink } from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { languageQuery } from './language-query';

interface AddToCalendarProps {
  eventId: string;
  title: string;
  size?: 'sm';
}

/** Opens an event's iCalendar file, which a phone or computer hands to its calendar. */
export function AddToCalendar({ eventId, title, size }: AddToCalendarProps): ReactNode {
  const { url } = request('GET /events/{id}/calendar.ics', { path: { id: eventId } });
  return (
    <ButtonLink
      reloadDocument
      to={`/api${url}${languageQuery()}`}
      variant="secondary"
      size={size}
      data-adds-to-calendar
      aria-label={t('Add to calendar: {title}', { title })}
    >
      <CalendarPlus aria-hidden />
      {t('Add to calendar')}
    </ButtonLink>
  );
}
