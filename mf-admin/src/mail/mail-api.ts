import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminFailedMailQuery, useAdminResendMailMutation, useAdminDiscardMailMutation } =
  defineEndpoints(
    (build) => ({
      adminFailedMail: build.query({
        query: (page: number) => request('GET /mail/failed/all/{page}', { path: { page } }),
        providesTags: ['FailedMail'],
      }),
      /** One mail, or all of them. */
      adminResendMail: build.mutation({
        query: ({ id }: { id?: string }) =>
          id
            ? request('POST /mail/failed/{id}/resend', { path: { id } })
            : request('POST /mail/failed/resend'),
        invalidatesTags: ['FailedMail'],
      }),
      adminDiscardMail: build.mutation({
        query: (id: string) => request('DELETE /mail/failed/{id}', { path: { id } }),
        invalidatesTags: ['FailedMail'],
      }),
    }),
    ['FailedMail'],
  );
