import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminHubEventQuery } = defineEndpoints((build) => ({
  adminHubEvent: build.query({
    query: (id: string) => request('GET /events/{id}', { path: { id } }),
    transformResponse: ({ data }) => data,
    providesTags: ['Event', 'Ticket'],
  }),
}));
