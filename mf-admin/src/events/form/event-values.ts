import type { ClubEvent } from '@foyer-club/shared';
import { currencyDecimals, toWallTime, type EventType } from '@foyer-club/shared/rules';
import type { EventUpload } from '../events-api';

/** An event form, as typed. */
export type EventValues = {
  coverImage: File | null;
  eventType: EventType;
  title: string;
  price: string;
  /** A time on the club's clocks, with no offset. */
  date: string;
  description: string;
  location: string;
  meetingLink: string;
  capacity: string;
};

export type SavedEventValues = EventValues & { availableTickets: string };

export const NEW_EVENT: EventValues = {
  coverImage: null,
  eventType: 'in-person',
  title: '',
  price: '',
  date: '',
  description: '',
  location: '',
  meetingLink: '',
  capacity: '',
};

/** What Add Event sends: a location or a meeting link, as the type has it. */
export function newEventUpload({ location, meetingLink, ...rest }: EventValues): EventUpload {
  return rest.eventType === 'online' ? { ...rest, meetingLink } : { ...rest, location };
}

export function valuesOf(event: ClubEvent, timeZone: string): SavedEventValues {
  return {
    coverImage: null,
    eventType: event.eventType,
    title: event.title,
    price: event.price === 0 ? '0' : event.price.toFixed(currencyDecimals(event.currency)),
    date: toWallTime(event.date, timeZone),
    description: event.description,
    location: event.location,
    meetingLink: event.meetingLink ?? '',
    capacity: String(event.capacity),
    availableTickets: String(event.availableTickets),
  };
}

/** An event can do without these. Any other field that is left empty keeps its saved value. */
const CLEARABLE = ['location', 'meetingLink'];

/** What Edit Event sends. An untouched seat count would put seats sold meanwhile back on offer. */
export function changesBetween(opened: EventUpload, typed: EventUpload): EventUpload {
  const changes = Object.entries(typed).filter(([name, value]) => {
    const isEmpty = typeof value === 'string' && value.trim() === '';
    return value !== opened[name] && (!isEmpty || CLEARABLE.includes(name));
  });
  return Object.fromEntries(changes);
}
