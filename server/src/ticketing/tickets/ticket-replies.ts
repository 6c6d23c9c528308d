import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import { wordName } from '../../core/languages/stand-ins';
import { toIso } from '../../core/to-iso';
import { clubEvent } from '../events/event-replies';
import type { TicketView } from './find-tickets';

export const ticket = z
  .object({
    _id: z.string(),
    id: z.string(),
    qrCode: z.string().describe('A file under /uploads/qrcodes/.'),
    code: z.string().describe('The code in the QR image, which a door can also type.'),
    status: z.enum(['unused', 'used']),
    usedAt: z.iso.datetime().optional(),
    holderName: z.string(),
    price: z.number().describe('In major units, as at registration. It is paid at the door.'),
    currency: z.string(),
    createdAt: z.iso.datetime(),
    eventData: clubEvent
      .pick({
        title: true,
        date: true,
        endDate: true,
        location: true,
        eventType: true,
        coverImage: true,
      })
      .extend({ eventId: z.string(), meetingLink: z.string().optional() }),
  })
  .meta({ id: 'Ticket' });
export type Ticket = z.output<typeof ticket>;

export const newTicketReply = z
  .object({ success: z.literal(true), message: z.string(), status: z.literal(201), data: ticket })
  .meta({ id: 'NewTicketReply' });

export const ticketStatusReply = z
  .object({
    isPurchased: z.boolean(),
    ticketId: z.string().optional(),
    waitlistPosition: z.int().optional().describe('From 1, for somebody on the waitlist.'),
    meetingLink: z.string().optional(),
  })
  .meta({ id: 'TicketStatusReply' });

/** A ticket as its holder and admins see it. */
export function presentTicket(view: TicketView): Ticket {
  return {
    _id: view.id,
    id: view.id,
    qrCode: view.qrCode,
    code: view.code,
    status: view.usedAt === null ? 'unused' : 'used',
    usedAt: view.usedAt === null ? undefined : toIso(view.usedAt),
    holderName: wordName(view.holderName),
    price: toMajorUnits(view.priceMinor, view.currency),
    currency: view.currency,
    createdAt: toIso(view.createdAt),
    eventData: {
      eventId: view.eventId,
      title: view.title,
      date: toIso(view.startsAt),
      endDate: toIso(view.endsAt),
      location: view.location,
      eventType: view.eventType,
      coverImage: view.coverImage,
      meetingLink: view.meetingLink || undefined,
    },
  };
}
