import type { SentMessage } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';

export type Audience = Pick<SentMessage, 'group' | 'ticketTypeId' | 'sessionId'>;
export type Draft = Audience & Pick<SentMessage, 'subject' | 'message'>;

export const {
  useAdminAudienceQuery,
  useAdminSentMessagesQuery,
  useAdminMessageAttendeesMutation,
} = defineEndpoints(
  (build) => ({
    adminAudience: build.query({
      query: ({ id, ...params }: Audience & { id: string }) =>
        request('GET /events/{id}/audience', { path: { id }, params }),
      providesTags: ['Ticket'],
    }),
    adminSentMessages: build.query({
      query: ({ id, page }: { id: string; page: number }) =>
        request('GET /events/{id}/messages', { path: { id }, params: { page } }),
      providesTags: ['Mail'],
    }),
    adminMessageAttendees: build.mutation({
      query: ({ id, ...body }: Draft & { id: string }) =>
        request('POST /events/{id}/message', { path: { id }, body }),
      invalidatesTags: ['Mail'],
    }),
  }),
  // eslint-disable-next-line texts/literal -- a cache tag
  ['Mail'],
);
