import type { MailSubscription } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';

const extraOptions = { anonymous: true };

export const { usePublicSubscriptionQuery, usePublicSetSubscriptionMutation } = defineEndpoints(
  (build) => ({
    publicSubscription: build.query({
      query: (token: string) => request('GET /mail/subscription', { params: { token } }),
      providesTags: ['MailSubscription'],
      extraOptions,
    }),
    publicSetSubscription: build.mutation({
      query: (body: MailSubscription & { token: string }) =>
        request('PUT /mail/subscription', { body }),
      invalidatesTags: ['MailSubscription'],
      extraOptions,
    }),
  }),
  ['MailSubscription'],
);
