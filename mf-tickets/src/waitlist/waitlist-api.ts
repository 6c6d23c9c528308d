import { defineEndpoints, request } from '@foyer-club/shared/internal';
import type { Answers } from '@foyer-club/shared/rules';
import { TIMEOUT_MS } from '../tickets/tickets-api';

export const {
  useTicketsWaitlistQuery,
  useTicketsJoinWaitlistMutation,
  useTicketsLeaveWaitlistMutation,
} = defineEndpoints((build) => ({
  ticketsWaitlist: build.query({
    query: (userId: string) =>
      request('GET /tickets/waitlist/{userId}', { path: { userId }, timeout: TIMEOUT_MS }),
    transformResponse: ({ data }) => data,
    providesTags: ['Ticket'],
  }),
  // Both refetch after a refusal too: a seat has come back, or has already been handed over.
  ticketsJoinWaitlist: build.mutation({
    query: ({ eventId, answers }: { eventId: string; answers?: Answers }) =>
      request('POST /events/{id}/waitlist', { path: { id: eventId }, body: { answers } }),
    invalidatesTags: ['Event', 'Ticket'],
  }),
  ticketsLeaveWaitlist: build.mutation({
    query: (id: string) => request('DELETE /events/{id}/waitlist', { path: { id } }),
    invalidatesTags: ['Event', 'Ticket'],
  }),
}));
