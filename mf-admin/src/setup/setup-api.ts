import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminSetupQuery, useAdminDismissSetupMutation, useAdminTestMailMutation } =
  defineEndpoints((build) => ({
    adminSetup: build.query({
      query: () => request('GET /club/setup'),
      providesTags: ['Club', 'Event'],
    }),
    adminDismissSetup: build.mutation({
      query: () => request('POST /club/setup/dismiss'),
      invalidatesTags: ['Club'],
    }),
    adminTestMail: build.mutation({
      query: (to: string) => request('POST /club/testMail', { body: { to } }),
      invalidatesTags: ['Club'],
    }),
  }));
