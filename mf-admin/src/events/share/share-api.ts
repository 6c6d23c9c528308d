import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminEventSharingQuery } = defineEndpoints((build) => ({
  adminEventSharing: build.query({
    query: (id: string) => request('GET /events/{id}/sharing', { path: { id } }),
    providesTags: ['Event'],
    // What is about to be printed must not be an earlier visit's.
    keepUnusedDataFor: 0,
  }),
}));
