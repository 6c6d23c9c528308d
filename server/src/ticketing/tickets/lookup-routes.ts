import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { countReply, pageNumber } from '../../core/http/schemas';
import { ownerInPath } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { findApplicationsOf } from '../applications/find-applications';
import { findPosition } from '../waitlist/find-places';
import { findTicketOf } from './find-tickets';
import { countTickets, inFull, listTickets, TICKET_FILTERS } from './full-tickets';
import { openTicketLink } from './ticket-link';
import { presentStanding, presentTicket, ticket, ticketStatusReply } from './ticket-replies';

const status = z.enum(TICKET_FILTERS, {
  error: () => t('The status must be all, unused or used.'),
});
const userId = z.string();
const querystring = z.object({
  withOngoing: z
    .stringbool()
    .optional()
    .describe(
      'Keeps a used ticket among the unused ones until its event ends, if that has a module on.',
    ),
});

export function addLookupRoutes(api: App, site: Site): void {
  // It only reads. It is a POST to keep the token out of addresses, which proxies log.
  api.post(
    '/tickets/open',
    {
      config: { access: 'anyone', idempotency: 'ignored' },
      schema: {
        operationId: 'openTicketLink',
        summary: 'The one ticket that a mailed link is for',
        body: z.object({
          token: z
            .string({ error: () => t('This link is incomplete.') })
            .describe('What follows the # in the link.'),
        }),
        response: { 200: ticket },
      },
    },
    async ({ body }) =>
      presentTicket(await inFull(site.db.read, await openTicketLink(site, body.token), site.now())),
  );

  api.get(
    '/tickets/userTickets/:userId/:page/:status',
    {
      config: { access: 'ticket:manage', subject: ownerInPath('userId') },
      schema: {
        operationId: 'listUserTickets',
        summary: 'A page of one person’s tickets (that person, or an admin)',
        params: z.object({ userId, page: pageNumber, status }),
        querystring,
        response: { 200: z.array(ticket) },
      },
    },
    async (request) => {
      const { page, ...filter } = { ...request.params, ...request.query };
      const range = { page, size: PAGE_SIZES.tickets, now: site.now() };
      return (await listTickets(site.db.read, filter, range)).map(presentTicket);
    },
  );

  api.get(
    '/tickets/count/:status',
    {
      config: { access: 'report:read' },
      schema: {
        operationId: 'countTickets',
        summary: 'How many tickets there are',
        params: z.object({ status }),
        response: { 200: countReply },
      },
    },
    async ({ params }) => ({ count: await countTickets(site.db.read, params, site.now()) }),
  );

  api.get(
    '/tickets/count/:status/:userId',
    {
      config: { access: 'ticket:manage', subject: ownerInPath('userId') },
      schema: {
        operationId: 'countUserTickets',
        summary: 'How many tickets one person has (that person, or an admin)',
        params: z.object({ status, userId }),
        querystring,
        response: { 200: countReply },
      },
    },
    async ({ params, query }) => ({
      count: await countTickets(site.db.read, { ...params, ...query }, site.now()),
    }),
  );

  api.get(
    '/tickets/checkTicketStatus/:userId/:eventId',
    {
      config: { access: 'ticket:manage', subject: ownerInPath('userId') },
      schema: {
        operationId: 'checkTicketStatus',
        summary:
          'Whether a person holds, waits or has applied for a ticket to an event (that person, or an admin)',
        params: z.object({ userId, eventId: z.string() }),
        response: { 200: ticketStatusReply },
      },
    },
    async (request) => {
      const { params } = request;
      // The ticket is read last, so that somebody who gets a seat in between is not missed.
      const [application] = await findApplicationsOf(site.db.read, [params.userId], params.eventId);
      const waitlistPosition = await findPosition(site.db.read, params.userId, params.eventId);
      const held = await findTicketOf(site.db.read, params.userId, params.eventId);
      return held
        ? { isPurchased: true, ticketId: held.id, meetingLink: held.meetingLink || undefined }
        : { isPurchased: false, waitlistPosition, application: presentStanding(application) };
    },
  );
}
