import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminSetupQuery, useAdminDismissSetupMutation } = defineEndpoints((build) => ({
  adminSetup: build.query({
    query: () => request('GET /club/setup'),
    providesTags: ['Club', 'Event'],
  }),
  adminDismissSetup: build.mutation({
    query: () => request('POST /club/setup/dismiss'),
    invalidatesTags: ['Club'],
  }),
}));
