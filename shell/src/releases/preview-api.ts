import { api } from '@foyer-club/shared';

export const { useShellStartPreviewMutation, useShellEndPreviewMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    shellStartPreview: build.mutation<unknown, string>({
      query: (token) => ({ url: '/platform/preview', method: 'POST', body: { token } }),
      extraOptions: { anonymous: true },
    }),
    shellEndPreview: build.mutation<unknown, void>({
      query: () => ({ url: '/platform/preview', method: 'DELETE' }),
      extraOptions: { anonymous: true },
    }),
  }),
});
