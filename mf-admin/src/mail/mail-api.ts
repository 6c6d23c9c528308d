import { api, type FailedMailPage, type MessageReply } from '@foyer-club/shared';

export const { useAdminFailedMailQuery, useAdminResendMailMutation, useAdminDiscardMailMutation } =
  api.enhanceEndpoints({ addTagTypes: ['FailedMail'] }).injectEndpoints({
    endpoints: (build) => ({
      adminFailedMail: build.query<FailedMailPage, number>({
        query: (page) => `/mail/failed/all/${page}`,
        providesTags: ['FailedMail'],
      }),
      /** One mail, or all of them. */
      adminResendMail: build.mutation<MessageReply, { id?: string }>({
        query: ({ id }) => ({
          url: id ? `/mail/failed/${id}/resend` : '/mail/failed/resend',
          method: 'POST',
        }),
        invalidatesTags: ['FailedMail'],
      }),
      adminDiscardMail: build.mutation<MessageReply, string>({
        query: (id) => ({ url: `/mail/failed/${id}`, method: 'DELETE' }),
        invalidatesTags: ['FailedMail'],
      }),
    }),
  });
