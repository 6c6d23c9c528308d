import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminInsightsQuery } = defineEndpoints((build) => ({
  adminInsights: build.query({
    query: () => request('GET /insights'),
    providesTags: ['Ticket', 'Event'],
  }),
}));
