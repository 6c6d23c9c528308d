import { formatDateTime } from '@foyer-club/shared/rules';
import type { Mail } from '../../core/mail/mail';
import type { EventRow } from './tables';

/** What, when and where, for any mail about an event. */
export function eventDetails(
  event: Pick<EventRow, 'title' | 'startsAt' | 'eventType' | 'location'>,
  timeZone: string,
): NonNullable<Mail['details']> {
  return [
    { label: 'Event', value: event.title },
    { label: 'Date', value: `${formatDateTime(event.startsAt, timeZone)} (${timeZone})` },
    { label: 'Location', value: event.eventType === 'online' ? 'Online Event' : event.location },
  ].filter(({ value }) => value);
}
