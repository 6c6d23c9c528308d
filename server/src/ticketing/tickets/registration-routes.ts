import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { browserOf } from '../../accounts/auth/browser';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idToLookUp, type FindSubject } from '../../core/http/subjects';
import { idParams, messageReply, requiredText } from '../../core/http/schemas';
import { keyOf } from '../../core/idempotency/honour-keys';
import { callerOf } from '../../core/journal/named';
import { can } from '../../core/policies/can';
import type { Site } from '../../core/site';
import { checkFiles } from '../answer-files/check-files';
import { refuse } from '../refusals';
import { addGuests } from './add-guests';
import { seenPrice } from './agreed-price';
import { findTicket, type TicketView } from './find-tickets';
import { inFull } from './full-tickets';
import { giveBack } from './give-back';
import { givenVia } from './given-via';
import { guestList } from './guest-list';
import { givenAnswers } from './read-answers';
import { register } from './register';
import { appliedReply, newTicketReply, presentTicket } from './ticket-replies';
import { checkCode, typeWish } from './type-wish';

const noEvent = (): string => t('Name the event in ticketData.eventData.eventId.');

// Who registers comes from the token, and the event's details from the database.
const purchase = z.object({
  ticketData: z.object(
    {
      eventData: z.object({ eventId: requiredText(noEvent) }, { error: noEvent }),
      ...typeWish,
      guests: guestList.optional(),
      answers: givenAnswers,
      seenPrice,
      via: givenVia,
    },
    { error: noEvent },
  ),
});

async function getTicket(site: Site, id: string): Promise<TicketView> {
  const ticket = await findTicket(site.db.read, 'id', id);
  if (!ticket) throw refuse('ticket_not_found');
  return ticket;
}

/** A guest's ticket belongs to the holder who brings them. */
const ticketInPath: FindSubject = async (request, site) => {
  const { userId, guestOf, eventId } = await getTicket(site, idToLookUp(request));
  const held = guestOf ? await findTicket(site.db.read, 'id', guestOf) : undefined;
  return { ownerId: held?.userId ?? userId, eventId };
};

export function addRegistrationRoutes(api: App, site: Site): void {
  api.post(
    '/tickets/createTicket',
    {
      // A second ticket to one event needs a cancellation, which is counted.
      config: { access: 'ticket:hold', idempotency: 'answer only', uncounted: true },
      schema: {
        operationId: 'createTicket',
        summary: 'Register the caller for an event, or apply for a type that needs approval',
        body: purchase,
        response: { 201: newTicketReply, 202: appliedReply },
      },
    },
    async (request, reply) => {
      const { eventData, ...terms } = request.body.ticketData;
      await checkFiles(site, actorOf(request).id, eventData.eventId, terms.answers);
      await checkCode(site, request, eventData.eventId, terms.code);
      const got = await register(site, actorOf(request).id, eventData.eventId, {
        ...terms,
        key: keyOf(request),
        language: browserOf(request).language,
      });
      if ('applicationId' in got) {
        const message = t('Your application is sent. We will e-mail you the decision.');
        const application = { id: got.applicationId };
        return reply.status(202).send({ success: true, message, status: 202, application });
      }
      const data = presentTicket(got);
      const message = t(
        'You are registered! Your ticket is in My Tickets and on its way by e-mail.',
      );
      return reply.status(201).send({ success: true, message, status: 201, data });
    },
  );

  api.post(
    '/tickets/:id/guests',
    {
      config: { access: 'ticket:manage', subject: ticketInPath, causesMail: () => true },
      schema: {
        operationId: 'addGuests',
        summary: 'Add guests to a ticket (its holder, or a host)',
        params: idParams,
        body: z.object({
          guests: guestList.min(1, { error: () => t('Give each guest’s name.') }),
          seenPrice,
        }),
        response: { 201: newTicketReply },
      },
    },
    async (request, reply) => {
      const ticket = await getTicket(site, request.params.id);
      const isHost = can(actorOf(request), 'event:manage', { eventId: ticket.eventId });
      await addGuests(site, ticket, request.body, { isHost });
      const data = presentTicket(await inFull(site.db.read, ticket, site.now()));
      const message = t('Your guests have their tickets.');
      return reply.status(201).send({ success: true, message, status: 201, data });
    },
  );

  api.delete(
    '/tickets/:id',
    {
      config: { access: 'ticket:manage', subject: ticketInPath, causesMail: () => true },
      schema: {
        operationId: 'cancelTicket',
        summary: 'Cancel an unused ticket with its guests’, or one guest’s (its holder, or a host)',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await giveBack(site, callerOf(request), await getTicket(site, request.params.id));
      return { success: true as const, message: t('The ticket is cancelled.') };
    },
  );
}
