import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import { wordName } from '../../core/languages/stand-ins';
import { toIso } from '../../core/to-iso';
import { clubEvent, eventSession, presentSession } from '../events/event-replies';
import { sessionsOf } from '../events/sessions';
import type { ApplicationRow } from '../applications/tables';
import { findType, typeNameOf } from './choose-type';
import type { FullTicket, Pass } from './full-tickets';

export const namedType = z
  .object({ id: z.string(), name: z.string() })
  .meta({ id: 'NamedTicketType' });

export const applicationStanding = z.object({
  id: z.string(),
  status: z.enum(['pending', 'declined']),
  message: z.string().optional().describe('What a host wrote with the decision.'),
});

const pass = z.object({
  _id: z.string(),
  id: z.string(),
  qrCode: z.string().describe('A file under /uploads/qrcodes/.'),
  code: z.string().describe('The code in the QR image, which a door can also type.'),
  status: z.enum(['unused', 'used']).describe('Unused while some session can still admit it.'),
  usedAt: z.iso
    .datetime()
    .optional()
    .describe('Its first admission. From then on it cannot be cancelled.'),
  holderName: z.string(),
  price: z.number().describe('In major units, as at registration. It is paid at the door.'),
  currency: z.string(),
  createdAt: z.iso.datetime(),
});

export const ticket = pass
  .extend({
    ticketType: namedType.optional().describe('Unless the event has only its unnamed type.'),
    guests: z.array(pass.extend({}).meta({ id: 'GuestTicket' })).optional(),
    guestOffer: z
      .object({ most: z.int(), price: z.number(), currency: z.string() })
      .optional()
      .describe('How many guests its holder may have in all, and what one costs now.'),
    isGuest: z.literal(true).optional().describe('It belongs to a holder’s guest.'),
    eventData: clubEvent
      .pick({
        title: true,
        date: true,
        endDate: true,
        location: true,
        eventType: true,
        coverImage: true,
        modules: true,
      })
      .extend({
        eventId: z.string(),
        meetingLink: z.string().optional(),
        sessions: z.array(eventSession.extend({ admitted: z.literal(true).optional() })).optional(),
      }),
  })
  .meta({ id: 'Ticket' });
export type Ticket = z.output<typeof ticket>;

export const newTicketReply = z
  .object({ success: z.literal(true), message: z.string(), status: z.literal(201), data: ticket })
  .meta({ id: 'NewTicketReply' });

export const appliedReply = z
  .object({
    success: z.literal(true),
    message: z.string(),
    status: z.literal(202),
    application: z.object({ id: z.string() }),
  })
  .meta({ id: 'AppliedReply' });

export const ticketStatusReply = z
  .object({
    isPurchased: z.boolean(),
    ticketId: z.string().optional(),
    waitlistPosition: z.int().optional().describe('From 1, for somebody on the waitlist.'),
    application: applicationStanding.optional(),
    meetingLink: z.string().optional(),
  })
  .meta({ id: 'TicketStatusReply' });

export function presentType(
  row: Parameters<typeof typeNameOf>[0],
): z.output<typeof namedType> | undefined {
  const name = typeNameOf(row);
  return name === undefined ? undefined : { id: row.ticketTypeId, name };
}

/** An approved application shows as its ticket instead. */
export function presentStanding(
  application: ApplicationRow | undefined,
): z.output<typeof applicationStanding> | undefined {
  if (!application || application.status === 'approved') return undefined;
  return {
    id: application.id,
    status: application.status,
    message: application.message || undefined,
  };
}

function presentPass(view: Pass): z.output<typeof pass> {
  return {
    _id: view.id,
    id: view.id,
    qrCode: view.qrCode,
    code: view.code,
    status: view.isSpent ? 'used' : 'unused',
    usedAt: view.usedAt === null ? undefined : toIso(view.usedAt),
    holderName: wordName(view.holderName),
    price: toMajorUnits(view.priceMinor, view.currency),
    currency: view.currency,
    createdAt: toIso(view.createdAt),
  };
}

function presentGuestOffer(view: FullTicket): Ticket['guestOffer'] {
  const { guestsPerHolder: most, eventCurrency: currency } = view;
  if (most === 0 || view.userId === null) return undefined;
  const type = findType({ ...view, priceMinor: view.eventPriceMinor }, view.ticketTypeId);
  if (!type || type.needsApproval) return undefined;
  return { most, price: toMajorUnits(type.priceMinor, currency), currency };
}

/** A ticket as its holder and the event's hosts see it. */
export function presentTicket(view: FullTicket): Ticket {
  const sessions = sessionsOf(view).map((session) => ({
    ...presentSession(session),
    admitted: view.admittedTo.includes(session.id) || undefined,
  }));
  return {
    ...presentPass(view),
    ticketType: presentType(view),
    guests: view.guests.length > 0 ? view.guests.map(presentPass) : undefined,
    guestOffer: presentGuestOffer(view),
    isGuest: view.guestOf === null ? undefined : true,
    eventData: {
      eventId: view.eventId,
      title: view.title,
      date: toIso(view.startsAt),
      endDate: toIso(view.endsAt),
      location: view.location,
      eventType: view.eventType,
      coverImage: view.coverImage,
      modules: view.modules,
      meetingLink: view.meetingLink || undefined,
      sessions: sessions.length > 0 ? sessions : undefined,
    },
  };
}
