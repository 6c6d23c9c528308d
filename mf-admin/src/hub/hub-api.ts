import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const {
  useAdminOwnEventsQuery,
  useAdminHubEventQuery,
  useAdminCountApplicantsQuery,
  useAdminPublishEventMutation,
} = defineEndpoints((build) => ({
  adminOwnEvents: build.query({
    query: (params: { page: number; q: string }) => request('GET /events/mine', { params }),
    providesTags: ['Event'],
  }),
  adminHubEvent: build.query({
    query: (id: string) => request('GET /events/{id}', { path: { id } }),
    transformResponse: ({ data }) => data,
    providesTags: ['Event', 'Ticket'],
  }),
  adminCountApplicants: build.query({
    query: (id: string) => request('GET /events/{id}/attendees', { path: { id } }),
    transformResponse: ({ applicants }) => applicants,
    providesTags: ['Ticket'],
  }),
  adminPublishEvent: build.mutation({
    query: (id: string) =>
      request('PUT /events/update/{id}', { path: { id }, form: { visibility: 'public' } }),
    invalidatesTags: ['Event'],
  }),
}));
