import { defineEndpoints, request } from '@foyer-club/shared/internal';

export interface TokenRequest {
  module: string;
  label: string;
}

export const { useAdminTokensQuery, useAdminCreateTokenMutation, useAdminRevokeTokenMutation } =
  defineEndpoints(
    (build) => ({
      adminTokens: build.query({
        query: () => request('GET /platform/tokens'),
        transformResponse: ({ tokens }) => tokens,
        providesTags: ['ModuleToken'],
      }),
      adminCreateToken: build.mutation({
        query: (body: TokenRequest) => request('POST /platform/tokens', { body }),
        invalidatesTags: ['ModuleToken'],
      }),
      adminRevokeToken: build.mutation({
        query: (id: string) => request('DELETE /platform/tokens/{id}', { path: { id } }),
        invalidatesTags: ['ModuleToken'],
      }),
    }),
    ['ModuleToken'],
  );
