import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminPreviewImportMutation, useAdminImportUsersMutation } = defineEndpoints(
  (build) => ({
    adminPreviewImport: build.mutation({
      query: (file: File) => request('POST /user/import/preview', { form: { file } }),
    }),
    adminImportUsers: build.mutation({
      query: (file: File) => request('POST /user/import', { form: { file } }),
      invalidatesTags: ['User'],
    }),
  }),
);
