import { t } from '@foyer-club/shared/rules';
import ical, {
  ICalCalendarMethod,
  ICalEventStatus,
  type ICalCalendarData,
  type ICalEventData,
} from 'ical-generator';
import { dropIsolates } from '../../core/languages/direction';
import { descriptionTextOf } from '../events/description';
import type { EventRow } from '../events/tables';
import type { Site } from '../../core/site';

export type Feed = Pick<ICalCalendarData, 'name' | 'ttl'>;

export const PRODUCT: ICalCalendarData['prodId'] = { company: 'Foyer', product: 'Foyer' };

/** iCalendar text can hold no control character but a tab or a line break. */
export const calendarText = (text: string): string =>
  dropIsolates(text).replace(/[^\P{Cc}\t\r\n]/gu, '');

/** An event as anybody may see it, so without its meeting link. */
export function publicEntry(site: Site, event: EventRow): ICalEventData {
  const page = `${site.settings.PUBLIC_URL}/events/${event.id}`;
  return {
    // Without the site's host, so that a move to another address doubles nobody's entries.
    id: `${event.id}@foyer`,
    sequence: event.sequence,
    stamp: new Date(event.updatedAt),
    start: new Date(event.startsAt),
    end: new Date(event.endsAt),
    summary: calendarText(event.title),
    description: `${calendarText(descriptionTextOf(event))}\n\n${page}`,
    location: event.eventType === 'online' ? t('Online Event') : calendarText(event.location),
    url: page,
    status: ICalEventStatus.CONFIRMED,
  };
}

/** Public events as an iCalendar file. A feed adds its name and how often to read it. */
export function writeCalendar(site: Site, events: EventRow[], feed?: Feed): string {
  const calendar = ical({
    ...feed,
    prodId: PRODUCT,
    method: ICalCalendarMethod.PUBLISH,
    events: events.map((event) => publicEntry(site, event)),
  });
  return `${calendar.toString()}\r\n`;
}
