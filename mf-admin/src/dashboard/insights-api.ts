import { api, type Insights } from '@foyer-club/shared';

export const { useAdminInsightsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    adminInsights: build.query<Insights, void>({
      query: () => '/insights',
      providesTags: ['Ticket', 'Event'],
    }),
  }),
});
