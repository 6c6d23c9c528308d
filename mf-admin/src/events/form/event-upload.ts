import { changedFields, type Visibility } from '@foyer-club/shared/internal/rules';
import { questionsUpload } from '../questions/question-drafts';
import { NEW_EVENT, type EventValues, type SavedEventValues } from './event-values';
import { sessionsOf, sessionsUpload, type Schedule } from './sessions/session-drafts';
import { isPlain, typesUpload, type Offer } from './ticket-types/type-drafts';

type SentAsTyped = Omit<
  EventValues,
  keyof Schedule | keyof Offer | 'storedCover' | 'questions' | 'visibility'
>;

/** An event form as it is sent, with its lists as JSON. */
interface EventUpload extends SentAsTyped {
  visibility: Visibility;
  date: string;
  endDate: string;
  price: string;
  sessions: string;
  ticketTypes: string;
  questions: string;
}

export type NewEventUpload = Partial<EventUpload> &
  Pick<EventUpload, 'title' | 'description' | 'capacity'>;

export type EventChanges = Partial<EventUpload & { availableTickets: string; removeCover: 'true' }>;

function asUpload(values: EventValues, timeZone: string): EventUpload {
  return {
    coverImage: values.coverImage,
    eventType: values.eventType,
    title: values.title,
    description: values.description,
    location: values.location,
    meetingLink: values.meetingLink,
    date: values.date,
    endDate: values.endDate,
    sessions: sessionsUpload(sessionsOf(values), timeZone),
    price: values.price,
    ticketTypes: typesUpload(values),
    capacity: values.capacity,
    guestsPerHolder: values.guestsPerHolder,
    registrationOpensAt: values.registrationOpensAt,
    registrationClosesAt: values.registrationClosesAt,
    questions: questionsUpload(values.questions),
    visibility: values.visibility === 'scheduled' ? 'draft' : values.visibility,
    publishAt: values.publishAt,
    audience: values.audience,
    slug: values.slug,
  };
}

/** What differs between two states of the form. A list speaks for the price or the times. */
function differences(from: EventValues, to: EventValues, timeZone: string): Partial<EventUpload> {
  const { price, ticketTypes, date, endDate, ...changes } = changedFields(
    asUpload(from, timeZone),
    asUpload(to, timeZone),
  );
  const offer = isPlain(from) && isPlain(to) ? { price } : { ticketTypes };
  if (sessionsOf(to).length > 0) return { ...changes, ...offer };
  // The last session has gone, and the times that followed from the sessions with it.
  if (changes.sessions) return { ...changes, ...offer, date: to.date, endDate: to.endDate };
  // Left out, the end would move with the start, away from the time that the form shows.
  return { ...changes, ...offer, date, endDate: date && to.endDate ? to.endDate : endDate };
}

/** What Add Event sends: what is filled in. */
export function newEventUpload(values: EventValues, timeZone: string): NewEventUpload {
  const { eventType, title, description, capacity } = values;
  return { ...differences(NEW_EVENT, values, timeZone), eventType, title, description, capacity };
}

/** What Edit Event sends. */
export function changesBetween(
  opened: SavedEventValues,
  typed: SavedEventValues,
  timeZone: string,
): EventChanges {
  const losesCover = opened.storedCover && !typed.storedCover && !typed.coverImage;
  return {
    ...differences(opened, typed, timeZone),
    ...(typed.availableTickets !== opened.availableTickets && {
      availableTickets: typed.availableTickets,
    }),
    ...(losesCover && { removeCover: 'true' }),
  };
}
