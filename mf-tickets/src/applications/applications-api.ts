import { api } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import { TIMEOUT_MS } from '../tickets/tickets-api';

export const { useTicketsApplicationsQuery, useTicketsWithdrawMutation } = defineEndpoints(
  (build) => ({
    ticketsApplications: build.query({
      query: () => request('GET /applications/mine', { timeout: TIMEOUT_MS }),
      // An application that has gone has usually become a ticket.
      async onQueryStarted(_, lifecycle) {
        const before = lifecycle.getCacheEntry().data?.data ?? [];
        const after = (await lifecycle.queryFulfilled.catch(() => undefined))?.data.data;
        if (after && before.some(({ id }) => !after.some((kept) => kept.id === id))) {
          lifecycle.dispatch(api.util.invalidateTags(['Ticket']));
        }
      },
      providesTags: ['Ticket'],
    }),
    ticketsWithdraw: build.mutation({
      query: (id: string) => request('DELETE /applications/{id}', { path: { id } }),
      // After a refusal too: the hosts have decided meanwhile.
      invalidatesTags: ['Event', 'Ticket'],
    }),
  }),
);
