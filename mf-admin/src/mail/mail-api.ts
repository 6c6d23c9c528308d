import { defineEndpoints, request } from '@foyer-club/shared/internal';

// Long enough for a slow mail server's own failure to be shown.
const TEST_MAIL_MS = 120_000;

/** The worker changes both lists by itself. */
export const LIVE = { pollingInterval: 5000, skipPollingIfUnfocused: true };

export const {
  useAdminMailQueueQuery,
  useAdminStopMailingMutation,
  useAdminTestMailMutation,
  useAdminFailedMailQuery,
  useAdminResendMailMutation,
  useAdminDiscardMailMutation,
} = defineEndpoints(
  (build) => ({
    adminMailQueue: build.query({
      query: () => request('GET /mail/queue'),
      providesTags: ['Mail'],
    }),
    adminStopMailing: build.mutation({
      query: (id: string) => request('DELETE /mail/mailings/{id}', { path: { id } }),
      invalidatesTags: ['Mail'],
    }),
    adminTestMail: build.mutation({
      query: (to: string) =>
        request('POST /club/testMail', { body: { to }, timeout: TEST_MAIL_MS }),
      invalidatesTags: ['Club', 'Mail'],
    }),
    adminFailedMail: build.query({
      query: (page: number) => request('GET /mail/failed/all/{page}', { path: { page } }),
      providesTags: ['Mail'],
    }),
    /** One mail, or all of them. */
    adminResendMail: build.mutation({
      query: ({ id }: { id?: string }) =>
        id
          ? request('POST /mail/failed/{id}/resend', { path: { id } })
          : request('POST /mail/failed/resend'),
      invalidatesTags: ['Mail'],
    }),
    adminDiscardMail: build.mutation({
      query: (id: string) => request('DELETE /mail/failed/{id}', { path: { id } }),
      invalidatesTags: ['Mail'],
    }),
  }),
  // eslint-disable-next-line texts/literal -- a cache tag
  ['Mail'],
);
