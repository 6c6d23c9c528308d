import { readFailure, type ClubEvent, type SignedInUser } from '@foyer-club/shared';
import { defineEndpoints, request, type RouteBody } from '@foyer-club/shared/internal';
import type { Answers } from '@foyer-club/shared/rules';
import { seenPriceOf } from './seen-price';
import type { Via } from './via';

interface Registration {
  event: ClubEvent;
  user: SignedInUser;
  answers?: Answers;
  via?: Via;
}

function bodyOf({
  event,
  user,
  answers,
  via,
}: Registration): RouteBody<'POST /tickets/createTicket'> {
  const { id, title, location, eventType, date } = event;
  // Of this order the server trusts, and so describes, only the event's id, the answers, the price and `via`.
  const ticketData = {
    eventData: { eventId: id, title, location, eventType, date },
    userData: { userId: user.id, name: user.name, email: user.email },
    numberOfTickets: 1,
    answers,
    via,
    seenPrice: seenPriceOf(event),
  };
  return { ticketData };
}

const registrationApi = defineEndpoints((build) => ({
  ticketsRegister: build.mutation({
    query: (registration: Registration) =>
      request('POST /tickets/createTicket', { body: bodyOf(registration) }),
    // After a refusal too: the last seat has gone, the price has risen, or another tab has registered.
    // A full event refuses most of a crowd, and only those who hold no ticket to it.
    invalidatesTags: (_ticket, error) =>
      readFailure(error, '').code === 'event_full' ? ['Event'] : ['Event', 'Ticket'],
  }),
}));

export const useRegisterMutation = registrationApi.useTicketsRegisterMutation;
