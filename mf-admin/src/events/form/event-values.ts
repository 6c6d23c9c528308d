import type { ClubEvent } from '@foyer-club/shared';
import {
  currencyDecimals,
  type Audience,
  type EventType,
  changedFields,
} from '@foyer-club/shared/internal/rules';
import { toWallTime } from '@foyer-club/shared/rules';
import { draftOf, questionsUpload, type QuestionDraft } from '../questions/question-drafts';

/** Times on the club's clocks, with no offset. */
const NO_TIMES = { date: '', endDate: '', registrationOpensAt: '', registrationClosesAt: '' };
const DEFAULT_LENGTH_MS = 3 * 3_600_000;

/** An event form, as typed. */
export type EventValues = typeof NO_TIMES & {
  coverImage: File | null;
  eventType: EventType;
  title: string;
  price: string;
  description: string;
  location: string;
  meetingLink: string;
  capacity: string;
  questions: QuestionDraft[];
  audience: Audience;
  slug: string;
};

export type SavedEventValues = EventValues & { availableTickets: string };

/** An event form as it is sent, with its questions as JSON. */
type EventUpload = Omit<SavedEventValues, 'questions'> & { questions: string };

export type EventChanges = Partial<EventUpload>;

export type NewEventUpload = Omit<EventChanges, 'availableTickets'> &
  Pick<EventUpload, 'title' | 'description' | 'price' | 'capacity' | 'date'>;

export const NEW_EVENT: EventValues = {
  ...NO_TIMES,
  coverImage: null,
  eventType: 'in-person',
  title: '',
  price: '',
  description: '',
  location: '',
  meetingLink: '',
  capacity: '',
  questions: [],
  audience: 'students',
  slug: '',
};

/** What Add Event sends: what is filled in, with a location or a meeting link as the type has it. */
export function newEventUpload({
  location,
  meetingLink,
  questions,
  audience,
  ...rest
}: EventValues): NewEventUpload {
  const fields = {
    ...rest,
    ...(rest.eventType === 'online' ? { meetingLink } : { location }),
    audience: audience === NEW_EVENT.audience ? '' : audience,
    questions: questions.length > 0 ? questionsUpload(questions) : '',
  };
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== ''),
  ) as NewEventUpload;
}

function withoutTimes(event: ClubEvent): EventValues {
  return {
    ...NEW_EVENT,
    eventType: event.eventType,
    title: event.title,
    price: event.price === 0 ? '0' : event.price.toFixed(currencyDecimals(event.currency)),
    description: event.description,
    location: event.location,
    meetingLink: event.meetingLink ?? '',
    capacity: String(event.capacity),
    questions: event.questions.map(draftOf),
    audience: event.audience,
  };
}

/** Where a duplicate starts. A price in a currency that the club has left is chosen anew. */
export function copyOf(event: ClubEvent, currency: string): EventValues {
  const values = withoutTimes(event);
  return {
    ...values,
    price: event.currency === currency ? values.price : '',
    questions: values.questions.map((question) => ({ ...question, id: undefined })),
  };
}

export function valuesOf(event: ClubEvent, timeZone: string): SavedEventValues {
  const onClocks = (instant?: string): string => (instant ? toWallTime(instant, timeZone) : '');
  const hasOwnEnd = Date.parse(event.endDate) - Date.parse(event.date) !== DEFAULT_LENGTH_MS;
  return {
    ...withoutTimes(event),
    slug: event.slug,
    date: onClocks(event.date),
    endDate: hasOwnEnd ? onClocks(event.endDate) : '',
    registrationOpensAt: onClocks(event.registrationOpensAt),
    registrationClosesAt: onClocks(event.registrationClosesAt),
    availableTickets: String(event.availableTickets),
  };
}

function asUpload(values: SavedEventValues): EventUpload {
  return { ...values, questions: questionsUpload(values.questions) };
}

/** The fields that Edit Event sends. */
export function changesBetween(opened: SavedEventValues, typed: SavedEventValues): EventChanges {
  const changes = changedFields(asUpload(opened), asUpload(typed));
  // Left out, the end would move with the start, away from the time that the form shows.
  return changes.date && typed.endDate ? { ...changes, endDate: typed.endDate } : changes;
}
