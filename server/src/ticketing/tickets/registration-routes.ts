import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { browserOf } from '../../accounts/auth/browser';
import { findUser } from '../../accounts/users/find-user';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { holdsNul, nulInText } from '../../core/http/read-bodies';
import { pathPart, type FindSubject } from '../../core/http/subjects';
import type { Refusal } from '../../core/refusal';
import { idParams, messageReply, requiredText } from '../../core/http/schemas';
import { keyOf } from '../../core/idempotency/honour-keys';
import { callerOf, nameAccount } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { seenPrice } from './agreed-price';
import { findTicket } from './find-tickets';
import { givenVia } from './given-via';
import { givenAnswers } from './read-answers';
import { register } from './register';
import { newTicketReply, presentTicket } from './ticket-replies';
import { announceCancelledTicket, cancelTicket } from './void-tickets';

const noEvent = (): string => t('Name the event in ticketData.eventData.eventId.');

// Who registers comes from the token, and the event's details from the database.
const purchase = z.object({
  ticketData: z.object(
    {
      eventData: z.object({ eventId: requiredText(noEvent) }, { error: noEvent }),
      answers: givenAnswers,
      seenPrice,
      via: givenVia,
    },
    { error: noEvent },
  ),
});

const ticketNotFound = (): Refusal => refuse('ticket_not_found');

const ticketInPath: FindSubject = async (request, site) => {
  const id = pathPart(request, 'id');
  if (holdsNul(id)) throw nulInText();
  const ticket = await findTicket(site.db.read, 'id', id);
  if (!ticket) throw ticketNotFound();
  return { ownerId: ticket.userId, eventId: ticket.eventId };
};

export function addRegistrationRoutes(api: App, site: Site): void {
  api.post(
    '/tickets/createTicket',
    {
      // A second ticket to one event needs a cancellation, which is counted.
      config: { access: 'ticket:hold', idempotency: 'answer only', uncounted: true },
      schema: {
        operationId: 'createTicket',
        summary: 'Register the caller for an event',
        body: purchase,
        response: { 201: newTicketReply },
      },
    },
    async (request, reply) => {
      const { eventData, ...terms } = request.body.ticketData;
      const data = presentTicket(
        await register(site, actorOf(request).id, eventData.eventId, {
          ...terms,
          key: keyOf(request),
          language: browserOf(request).language,
        }),
      );
      const message = t(
        'You are registered! Your ticket is in My Tickets and on its way by e-mail.',
      );
      return reply.status(201).send({ success: true, message, status: 201, data });
    },
  );

  api.delete(
    '/tickets/:id',
    {
      config: { access: 'ticket:manage', subject: ticketInPath, causesMail: () => true },
      schema: {
        operationId: 'cancelTicket',
        summary: 'Cancel an unused ticket and free its seat (its holder, or an admin)',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const ticket = await findTicket(site.db.read, 'id', request.params.id);
      if (!ticket) throw ticketNotFound();

      // That would erase a no-show.
      if (ticket.usedAt === null && ticket.endsAt <= site.now()) throw refuse('ticket_event_over');
      await site.db.write(async (trx) => {
        if (await cancelTicket(trx, site, ticket)) {
          const holder = await findUser(trx, ticket.userId ?? '');
          await record(trx, site, 'ticket.cancelled', {
            by: callerOf(request),
            subject: { id: ticket.id, name: ticket.title },
            person: holder ? nameAccount(holder) : { name: ticket.holderName },
          });
          return announceCancelledTicket(trx, site, ticket.id);
        }
        throw (await findTicket(trx, 'id', ticket.id)) ? refuse('ticket_used') : ticketNotFound();
      });
      return { success: true as const, message: t('The ticket is cancelled.') };
    },
  );
}
