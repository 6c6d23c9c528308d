import { api, type ClubEvent } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import type { Via } from '@foyer-club/shared/internal/rules';
import { seenPriceOf, type Order } from '../registration/order';
import { TIMEOUT_MS } from '../tickets/tickets-api';

/** The options of a query that follows a line as it moves. */
export const FOLLOW_LINE = {
  pollingInterval: 15_000,
  skipPollingIfUnfocused: true,
  refetchOnFocus: true,
  refetchOnMountOrArgChange: false,
};

export const {
  useTicketsWaitlistQuery,
  useTicketsJoinWaitlistMutation,
  useTicketsLeaveWaitlistMutation,
} = defineEndpoints((build) => ({
  ticketsWaitlist: build.query({
    query: (userId: string) =>
      request('GET /tickets/waitlist/{userId}', { path: { userId }, timeout: TIMEOUT_MS }),
    // A place that has gone has usually become a ticket.
    async onQueryStarted(_userId, lifecycle) {
      const before = lifecycle.getCacheEntry().data?.data ?? [];
      const reply = await lifecycle.queryFulfilled.catch(() => undefined);
      const kept = reply?.data.data.map(({ event }) => event.id);
      if (kept && before.some(({ event }) => !kept.includes(event.id))) {
        lifecycle.dispatch(api.util.invalidateTags(['Ticket']));
      }
    },
    providesTags: ['Ticket'],
  }),
  // Both refetch after a refusal too: a seat has come back, or has already been handed over.
  ticketsJoinWaitlist: build.mutation({
    query: ({ event, type, code, answers, via }: Order & { event: ClubEvent; via?: Via }) =>
      request('POST /events/{id}/waitlist', {
        path: { id: event.id },
        body: { ticketTypeId: type?.id, code, answers, via, seenPrice: seenPriceOf(event, type) },
      }),
    invalidatesTags: ['Event', 'Ticket'],
  }),
  ticketsLeaveWaitlist: build.mutation({
    query: (id: string) => request('DELETE /events/{id}/waitlist', { path: { id } }),
    invalidatesTags: ['Event', 'Ticket'],
  }),
}));
