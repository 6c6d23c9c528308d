import { formatEventTime, t } from '@foyer-club/shared/rules';
import type { Mail } from '../../core/mail/mail';
import type { EventRow } from './tables';

/** What, when and where, for any mail about an event. */
export function eventDetails(
  event: Pick<EventRow, 'title' | 'startsAt' | 'endsAt' | 'eventType' | 'location'>,
  timeZone: string,
): NonNullable<Mail['details']> {
  const when = formatEventTime({ date: event.startsAt, endDate: event.endsAt }, timeZone);
  return [
    { label: t('Event'), value: event.title },
    { label: t('Date'), value: t('{when} ({timeZone})', { when, timeZone }) },
    {
      label: t('Location'),
      value: event.eventType === 'online' ? t('Online Event') : event.location,
      hasLinks: true,
    },
  ].filter(({ value }) => value);
}
