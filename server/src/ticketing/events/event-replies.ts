import {
  AUDIENCES,
  EVENT_TYPES,
  QUESTION_KINDS,
  toMajorUnits,
  VISIBILITIES,
} from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import { toIso } from '../../core/to-iso';
import { descriptionHtmlOf, descriptionTextOf } from './description';
import { questionsOf } from './questions';
import { availableSeats, REGISTRATION_STATES, lineClosesAt } from './registration-state';
import { nextSessionOf, sessionsOf, type Session } from './sessions';
import type { EventRow } from './tables';
import {
  issuedOf,
  priceOnShow,
  roomIn,
  stateOfType,
  stateOnShow,
  ticketTypesOf,
  type TicketType,
} from './ticket-types';
import { isDraft, visibilityOf } from './visibility';

export const question = z
  .object({
    id: z.string(),
    label: z.string(),
    kind: z.enum(QUESTION_KINDS),
    required: z.boolean(),
    choices: z.array(z.string()).optional(),
  })
  .meta({ id: 'EventQuestion' });

export const eventTicketType = z
  .object({
    id: z.string(),
    name: z.string(),
    price: z.number().describe('In major units.'),
    quota: z.int().optional(),
    available: z.int().describe('How many more fit both its quota and the event.'),
    opensAt: z.iso.datetime().optional(),
    closesAt: z.iso.datetime().optional(),
    state: z.enum(REGISTRATION_STATES),
    audience: z.enum(AUDIENCES).optional(),
    needsApproval: z.boolean().optional(),
    code: z.string().optional().describe('Its access code. Only for hosts.'),
    issued: z.int().optional().describe('Only for hosts.'),
  })
  .meta({ id: 'EventTicketType' });

export const eventSession = z
  .object({ id: z.string(), name: z.string(), date: z.iso.datetime(), endDate: z.iso.datetime() })
  .meta({ id: 'EventSession' });

export const clubEvent = z
  .object({
    _id: z.string(),
    id: z.string(),
    title: z.string(),
    slug: z.string().describe('The event’s short address is `/e/{slug}`.'),
    description: z.string(),
    descriptionHtml: z.string(),
    descriptionText: z.string().optional().describe('What it reads as, if it has Markdown.'),
    visibility: z.enum(VISIBILITIES),
    publishAt: z.iso.datetime().optional().describe('When a draft becomes public.'),
    canManage: z.literal(true).optional().describe('For its hosts and admins, never in a list.'),
    audience: z.enum(AUDIENCES),
    ticketTypes: z.array(eventTicketType).describe('Those with an access code only for hosts.'),
    takesCode: z.literal(true).optional().describe('Some ticket type has an access code.'),
    guestsPerHolder: z.int(),
    sessions: z.array(eventSession).describe('Empty for an event that has only its own time.'),
    nextSession: eventSession.optional().describe('The first that has yet to start.'),
    price: z.number().describe('The lowest on show, in major units. Zero is free.'),
    currency: z.string(),
    date: z.iso.datetime(),
    endDate: z.iso.datetime(),
    registrationOpensAt: z.iso.datetime().optional(),
    registrationClosesAt: z.iso.datetime().optional(),
    location: z.string().describe('Empty for an online event.'),
    meetingLink: z.string().optional().describe('Only for hosts and holders, never in a list.'),
    eventType: z.enum(EVENT_TYPES),
    capacity: z.int(),
    availableTickets: z.int(),
    heldBack: z
      .int()
      .optional()
      .describe('Seats held back, if any. Only for hosts, never in a list.'),
    waiting: z.int().describe('How many people are on the waitlist.'),
    waitlistClosed: z
      .literal(true)
      .optional()
      .describe('Once registration has closed or the event has started.'),
    questions: z.array(question),
    coverImage: z.string().describe('A file under /uploads/eventsImage/.'),
    registrationState: z.enum(REGISTRATION_STATES),
    modules: z.array(z.string()).optional().describe('Those that a host has switched on, if any.'),
  })
  .meta({ id: 'ClubEvent' });
export type ClubEvent = z.output<typeof clubEvent>;

export const eventReply = z.object({ data: clubEvent }).meta({ id: 'EventReply' });

export const eventList = z.object({ data: z.array(clubEvent) }).meta({ id: 'EventList' });

export const eventPage = z
  .object({ data: z.array(clubEvent), total: z.int() })
  .meta({ id: 'EventPage' });

export const savedEventReply = z
  .object({ success: z.literal(true), message: z.string(), data: clubEvent })
  .meta({ id: 'SavedEventReply' });

export const closestEventReply = z
  .union([clubEvent, z.object({ message: z.string() })])
  .meta({ id: 'ClosestEventReply' });

type ShownType = z.output<typeof eventTicketType>;

export const presentSession = ({
  id,
  name,
  startsAt,
  endsAt,
}: Session): z.output<typeof eventSession> => ({
  id,
  name,
  date: toIso(startsAt),
  endDate: toIso(endsAt),
});

/** A ticket type as anybody who can have it may see it. */
export function presentType(event: EventRow, type: TicketType, now: number): ShownType {
  const { id, name, quota, opensAt, closesAt, audience, needsApproval } = type;
  return {
    id,
    name,
    price: toMajorUnits(type.priceMinor, event.currency),
    quota,
    available: roomIn(event, type),
    opensAt: opensAt === undefined ? undefined : toIso(opensAt),
    closesAt: closesAt === undefined ? undefined : toIso(closesAt),
    state: stateOfType(event, type, now),
    audience,
    needsApproval,
  };
}

/** An event as anybody may see it. */
export function presentEvent(event: EventRow, now: number): ClubEvent {
  const types = ticketTypesOf(event);
  const next = nextSessionOf(event, now);
  return {
    _id: event.id,
    id: event.id,
    title: event.title,
    slug: event.slug,
    description: event.description,
    descriptionHtml: descriptionHtmlOf(event),
    descriptionText: event.descriptionHtml === null ? undefined : descriptionTextOf(event),
    visibility: visibilityOf(event, now),
    publishAt: isDraft(event, now) && event.publishAt !== null ? toIso(event.publishAt) : undefined,
    audience: event.audience,
    ticketTypes: types.filter(({ code }) => !code).map((type) => presentType(event, type, now)),
    takesCode: types.some(({ code }) => code) || undefined,
    guestsPerHolder: event.guestsPerHolder,
    sessions: sessionsOf(event).map(presentSession),
    nextSession: next && presentSession(next),
    price: toMajorUnits(priceOnShow(event, now), event.currency),
    currency: event.currency,
    date: toIso(event.startsAt),
    endDate: toIso(event.endsAt),
    registrationOpensAt: event.opensAt === null ? undefined : toIso(event.opensAt),
    registrationClosesAt: event.closesAt === null ? undefined : toIso(event.closesAt),
    location: event.location,
    eventType: event.eventType,
    capacity: event.capacity,
    availableTickets: availableSeats(event),
    waiting: event.waiting,
    waitlistClosed: lineClosesAt(event) <= now || undefined,
    questions: questionsOf(event),
    coverImage: event.coverImage,
    registrationState: stateOnShow(event, now),
  };
}

/** An event as the holders of its tickets see it. */
export function presentEventWithLink(event: EventRow, now: number): ClubEvent {
  return { ...presentEvent(event, now), meetingLink: event.meetingLink || undefined };
}

/** An event as those who can edit it see it. */
export function presentEventInFull(event: EventRow, now: number): ClubEvent {
  return {
    ...presentEventWithLink(event, now),
    canManage: true,
    heldBack: event.heldBack || undefined,
    ticketTypes: ticketTypesOf(event).map((type) => ({
      ...presentType(event, type, now),
      code: type.code,
      issued: issuedOf(event, type.id),
    })),
  };
}
