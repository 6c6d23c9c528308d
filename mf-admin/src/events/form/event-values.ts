import type { ClubEvent } from '@foyer-club/shared';
import {
  isDrawnCover,
  type Audience,
  type EventType,
  type Visibility,
} from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import { draftOf, type QuestionDraft } from '../questions/question-drafts';
import { draftOfSession, NO_SCHEDULE, type Schedule } from './sessions/session-drafts';
import { NO_OFFER, offerOf, type Offer } from './ticket-types/type-drafts';
import { onClocks, ownEnd } from './wall-times';

/** An event form, as typed. Its times are on the club's clocks, with no offset. */
export interface EventValues extends Schedule, Offer {
  coverImage: File | null;
  /** The picture that stays unless another is chosen. */
  storedCover: string;
  eventType: EventType;
  title: string;
  description: string;
  location: string;
  meetingLink: string;
  capacity: string;
  guestsPerHolder: string;
  registrationOpensAt: string;
  registrationClosesAt: string;
  questions: QuestionDraft[];
  /** `scheduled` is a draft with a `publishAt`. */
  visibility: Visibility | 'scheduled';
  publishAt: string;
  audience: Audience;
  slug: string;
}

export type SavedEventValues = EventValues & { availableTickets: string };

export const NEW_EVENT: EventValues = {
  ...NO_SCHEDULE,
  ...NO_OFFER,
  coverImage: null,
  storedCover: '',
  eventType: 'in-person',
  title: '',
  description: '',
  location: '',
  meetingLink: '',
  capacity: '',
  guestsPerHolder: '0',
  registrationOpensAt: '',
  registrationClosesAt: '',
  questions: [],
  visibility: 'public',
  publishAt: '',
  audience: 'students',
  slug: '',
};

/** What an event shares with its duplicates. */
function withoutTimes(event: ClubEvent, timeZone: string): EventValues {
  return {
    ...NEW_EVENT,
    ...offerOf(event, timeZone),
    storedCover: isDrawnCover(event.coverImage) ? '' : event.coverImage,
    eventType: event.eventType,
    title: event.title,
    description: event.description,
    location: event.location,
    meetingLink: event.meetingLink ?? '',
    capacity: String(event.capacity),
    guestsPerHolder: String(event.guestsPerHolder),
    questions: event.questions.map(draftOf),
    visibility: event.visibility,
    audience: event.audience,
  };
}

/** Where a duplicate starts. A price in a currency that the club has left is chosen anew. */
export function copyOf(event: ClubEvent, { currency, timeZone }: Club): EventValues {
  const values = withoutTimes(event, timeZone);
  const priceOf = ({ price }: { price: string }): string =>
    event.currency === currency ? price : '';
  return {
    ...values,
    price: priceOf(values),
    soleTypeId: undefined,
    ticketTypes: values.ticketTypes.map((type) => ({
      ...type,
      id: undefined,
      price: priceOf(type),
      opensAt: '',
      closesAt: '',
    })),
    repeat: event.sessions.length > 0 ? 'asOriginal' : '',
    originalSessions: event.sessions.map((session) => draftOfSession(session, timeZone)),
    questions: values.questions.map((question) => ({ ...question, id: undefined })),
  };
}

export function valuesOf(event: ClubEvent, timeZone: string): SavedEventValues {
  const isScheduled = event.visibility === 'draft' && event.publishAt !== undefined;
  return {
    ...withoutTimes(event, timeZone),
    slug: event.slug,
    date: onClocks(event.date, timeZone),
    endDate: ownEnd(event, timeZone),
    sessions: event.sessions.map((session) => draftOfSession(session, timeZone)),
    registrationOpensAt: onClocks(event.registrationOpensAt, timeZone),
    registrationClosesAt: onClocks(event.registrationClosesAt, timeZone),
    ...(isScheduled && { visibility: 'scheduled', publishAt: onClocks(event.publishAt, timeZone) }),
    availableTickets: String(event.availableTickets),
  };
}
