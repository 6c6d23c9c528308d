import { api, type ClubSetup, type TestMailReply } from '@foyer-club/shared';

export const { useAdminSetupQuery, useAdminDismissSetupMutation, useAdminTestMailMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      adminSetup: build.query<ClubSetup, void>({
        query: () => '/club/setup',
        providesTags: ['Club', 'Event'],
      }),
      adminDismissSetup: build.mutation<ClubSetup, void>({
        query: () => ({ url: '/club/setup/dismiss', method: 'POST' }),
        invalidatesTags: ['Club'],
      }),
      adminTestMail: build.mutation<TestMailReply, string>({
        query: (to) => ({ url: '/club/testMail', method: 'POST', body: { to } }),
        invalidatesTags: ['Club'],
      }),
    }),
  });
