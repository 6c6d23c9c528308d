import { api, type MailSubscription } from '@foyer-club/shared';

const url = '/mail/subscription';
const extraOptions = { anonymous: true };

export const { usePublicSubscriptionQuery, usePublicSetSubscriptionMutation } = api
  .enhanceEndpoints({ addTagTypes: ['MailSubscription'] })
  .injectEndpoints({
    endpoints: (build) => ({
      publicSubscription: build.query<MailSubscription, string>({
        query: (token) => ({ url, params: { token } }),
        providesTags: ['MailSubscription'],
        extraOptions,
      }),
      publicSetSubscription: build.mutation<unknown, MailSubscription & { token: string }>({
        query: (body) => ({ url, method: 'PUT', body }),
        invalidatesTags: ['MailSubscription'],
        extraOptions,
      }),
    }),
  });
