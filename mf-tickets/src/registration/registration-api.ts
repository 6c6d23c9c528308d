import { readFailure, type ClubEvent, type SignedInUser } from '@foyer-club/shared';
import { defineEndpoints, request, type RouteBody } from '@foyer-club/shared/internal';
import type { Via } from '@foyer-club/shared/internal/rules';
import { seenPriceOf, type Order } from './order';

interface Registration extends Order {
  event: ClubEvent;
  user: SignedInUser;
  via?: Via;
}

function bodyOf({
  event,
  user,
  type,
  code,
  guests,
  answers,
  via,
}: Registration): RouteBody<'POST /tickets/createTicket'> {
  const { id, title, location, eventType, date } = event;
  // The server reads only the event's id from `eventData`, and nothing from `userData`.
  const ticketData = {
    eventData: { eventId: id, title, location, eventType, date },
    userData: { userId: user.id, name: user.name, email: user.email },
    numberOfTickets: 1,
    ticketTypeId: type?.id,
    code,
    guests,
    answers,
    via,
    seenPrice: seenPriceOf(event, type),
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
  ticketsUnlock: build.query({
    query: ({ id, code }: { id: string; code: string }) =>
      request('POST /events/{id}/unlock', { path: { id }, body: { code } }),
    transformResponse: ({ data }) => data,
    // A wrong code is not tried again by itself, since wrong guesses are limited.
    providesTags: (types) => (types ? ['Event'] : []),
  }),
}));

export const useRegisterMutation = registrationApi.useTicketsRegisterMutation;
export const useUnlockQuery = registrationApi.useTicketsUnlockQuery;
