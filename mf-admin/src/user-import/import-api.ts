import { api, type ImportReport } from '@foyer-club/shared';

function upload(url: string, file: File): { url: string; method: string; body: FormData } {
  const body = new FormData();
  body.append('file', file);
  return { url, method: 'POST', body };
}

export const { useAdminPreviewImportMutation, useAdminImportUsersMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    adminPreviewImport: build.mutation<ImportReport, File>({
      query: (file) => upload('/user/import/preview', file),
    }),
    adminImportUsers: build.mutation<ImportReport, File>({
      query: (file) => upload('/user/import', file),
      invalidatesTags: ['User'],
    }),
  }),
});
