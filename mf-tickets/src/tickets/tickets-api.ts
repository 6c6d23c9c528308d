import type { Ticket } from '@foyer-club/shared';
import { defineEndpoints, request, type Call, type RouteBody } from '@foyer-club/shared/internal';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { dropSavedTicket } from '../saved/saved-copy';

/** A call that hangs must end before it can be made again. */
export const TIMEOUT_MS = 15_000;

export type TicketFilter = 'all' | Ticket['status'];

interface TicketsOf {
  userId: string;
  status: TicketFilter;
}

type TicketsPage = TicketsOf & { page: number };

/** A scanned ticket holds what opens at the door, so it stays where its holder left it. */
const WITH_ONGOING = { withOngoing: 'true' };

export function listTickets(path: TicketsPage, params?: typeof WITH_ONGOING): Call<Ticket[]> {
  return request('GET /tickets/userTickets/{userId}/{page}/{status}', {
    path,
    params,
    timeout: TIMEOUT_MS,
  });
}

const ticketsApi = defineEndpoints((build) => ({
  ticketsList: build.query({
    query: (path: TicketsPage) => listTickets(path, WITH_ONGOING),
    providesTags: ['Ticket'],
  }),
  // Coming events are listed first, so this is nearly always one call.
  ticketsForEvent: build.query({
    async queryFn({ userId, eventId }: { userId: string; eventId: string }, _api, _options, send) {
      for (let page = 1; ; page++) {
        const { data: tickets, error } = await send(listTickets({ userId, status: 'all', page }));
        if (error) return { error };
        const found = tickets.find(({ eventData }) => eventData.eventId === eventId);
        if (found || tickets.length < PAGE_SIZES.tickets) return { data: found ?? null };
      }
    },
    providesTags: ['Ticket'],
    keepUnusedDataFor: 0,
  }),
  ticketsCount: build.query({
    query: (path: TicketsOf) =>
      request('GET /tickets/count/{status}/{userId}', {
        path,
        params: WITH_ONGOING,
        timeout: TIMEOUT_MS,
      }),
    providesTags: ['Ticket'],
  }),
  ticketsOpenLink: build.query({
    query: (token: string) =>
      request('POST /tickets/open', { body: { token }, timeout: TIMEOUT_MS }),
    extraOptions: { anonymous: true },
    providesTags: ['Ticket'],
  }),
  ticketsAddGuests: build.mutation({
    query: ({ id, ...body }: { id: string } & RouteBody<'POST /tickets/{id}/guests'>) =>
      request('POST /tickets/{id}/guests', { path: { id }, body }),
    // After a refusal too: the price or the number of guests has changed.
    invalidatesTags: ['Event', 'Ticket'],
  }),
  ticketsCancel: build.mutation({
    query: ({ ticketId }: { userId: string; ticketId: string }) =>
      request('DELETE /tickets/{id}', { path: { id: ticketId } }),
    // The network may be gone before the saved copy's next refresh.
    async transformResponse(reply, _meta, { userId, ticketId }) {
      await dropSavedTicket(userId, ticketId);
      return reply;
    },
    invalidatesTags: ['Event', 'Ticket'],
  }),
}));

export const {
  useTicketsListQuery,
  useTicketsForEventQuery,
  useTicketsCountQuery,
  useTicketsOpenLinkQuery,
  useTicketsAddGuestsMutation,
  useTicketsCancelMutation,
} = ticketsApi;
