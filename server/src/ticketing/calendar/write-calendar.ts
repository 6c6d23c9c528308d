import { t } from '@foyer-club/shared/rules';
import ical, {
  ICalCalendarMethod,
  ICalEventStatus,
  type ICalCalendarData,
  type ICalEventData,
} from 'ical-generator';
import { dropIsolates } from '../../core/languages/direction';
import { descriptionTextOf } from '../events/description';
import { sessionsOf, storedSessionsOf, type Session } from '../events/sessions';
import type { EventRow } from '../events/tables';
import type { Site } from '../../core/site';

export type Feed = Pick<ICalCalendarData, 'name' | 'ttl'>;

export const PRODUCT: ICalCalendarData['prodId'] = { company: 'Foyer', product: 'Foyer' };

/** iCalendar text can hold no control character but a tab or a line break. */
export const calendarText = (text: string): string =>
  dropIsolates(text).replace(/[^\P{Cc}\t\r\n]/gu, '');

/** The entry for an event's own time. */
export function ownEntry(site: Site, event: EventRow): ICalEventData {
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

export function sessionEntry(site: Site, event: EventRow, session: Session): ICalEventData {
  return {
    ...ownEntry(site, event),
    id: `${event.id}.${session.id}@foyer`,
    start: new Date(session.startsAt),
    end: new Date(session.endsAt),
    summary: calendarText([event.title, session.name].filter(Boolean).join(' · ')),
    status: session.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  };
}

/** An event as anybody may see it, so without its meeting link: each session, or its own time. */
export function publicEntries(site: Site, event: EventRow): ICalEventData[] {
  const entries = storedSessionsOf(event).map((session) => sessionEntry(site, event, session));
  return sessionsOf(event).length > 0 ? entries : [ownEntry(site, event), ...entries];
}

/** Public events as an iCalendar file. A feed adds its name and how often to read it. */
export function writeCalendar(site: Site, events: EventRow[], feed?: Feed): string {
  const calendar = ical({
    ...feed,
    prodId: PRODUCT,
    method: ICalCalendarMethod.PUBLISH,
    events: events.flatMap((event) => publicEntries(site, event)),
  });
  return `${calendar.toString()}\r\n`;
}
