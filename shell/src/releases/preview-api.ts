import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useShellStartPreviewMutation, useShellEndPreviewMutation } = defineEndpoints(
  (build) => ({
    shellStartPreview: build.mutation({
      query: (token: string) => request('POST /platform/preview', { body: { token } }),
      extraOptions: { anonymous: true },
    }),
    shellEndPreview: build.mutation({
      query: () => request('DELETE /platform/preview'),
      extraOptions: { anonymous: true },
    }),
  }),
);
