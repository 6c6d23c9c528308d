import {
  api,
  type MessageReply,
  type ModuleToken,
  type NewTokenReply,
  type TokensReply,
} from '@foyer-club/shared';

export interface TokenRequest {
  module: string;
  label: string;
}

export const { useAdminTokensQuery, useAdminCreateTokenMutation, useAdminRevokeTokenMutation } = api
  .enhanceEndpoints({ addTagTypes: ['ModuleToken'] })
  .injectEndpoints({
    endpoints: (build) => ({
      adminTokens: build.query<ModuleToken[], void>({
        query: () => '/platform/tokens',
        transformResponse: ({ tokens }: TokensReply) => tokens,
        providesTags: ['ModuleToken'],
      }),
      adminCreateToken: build.mutation<NewTokenReply, TokenRequest>({
        query: (body) => ({ url: '/platform/tokens', method: 'POST', body }),
        invalidatesTags: ['ModuleToken'],
      }),
      adminRevokeToken: build.mutation<MessageReply, string>({
        query: (id) => ({ url: `/platform/tokens/${id}`, method: 'DELETE' }),
        invalidatesTags: ['ModuleToken'],
      }),
    }),
  });
