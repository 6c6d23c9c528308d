import {
  api,
  type MessageReply,
  type WaitlistPlace,
  type WaitlistPlaces,
  type WaitlistReply,
} from '@foyer-club/shared';
import type { Answers } from '@foyer-club/shared/rules';
import { TIMEOUT_MS } from '../tickets/tickets-api';

export const {
  useTicketsWaitlistQuery,
  useTicketsJoinWaitlistMutation,
  useTicketsLeaveWaitlistMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    ticketsWaitlist: build.query<WaitlistPlace[], string>({
      query: (userId) => ({ url: `/tickets/waitlist/${userId}`, timeout: TIMEOUT_MS }),
      transformResponse: ({ data }: WaitlistPlaces) => data,
      providesTags: ['Ticket'],
    }),
    // Both refetch after a refusal too: a seat has come back, or has already been handed over.
    ticketsJoinWaitlist: build.mutation<WaitlistReply, { eventId: string; answers?: Answers }>({
      query: ({ eventId, answers }) => ({
        url: `/events/${eventId}/waitlist`,
        method: 'POST',
        body: { answers },
      }),
      invalidatesTags: ['Event', 'Ticket'],
    }),
    ticketsLeaveWaitlist: build.mutation<MessageReply, string>({
      query: (eventId) => ({ url: `/events/${eventId}/waitlist`, method: 'DELETE' }),
      invalidatesTags: ['Event', 'Ticket'],
    }),
  }),
});
