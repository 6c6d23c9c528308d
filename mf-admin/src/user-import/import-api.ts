import { defineEndpoints, request } from '@foyer-club/shared/internal';

interface ListForm {
  file: File;
  /** The admin's choices, as in `email=C,phoneNumber=`. */
  columns: string;
}

// A small workbook can hold 50,000 rows.
const LONGEST_IMPORT_MS = 600_000;

export const {
  useAdminPreviewImportMutation,
  useAdminImportUsersMutation,
  useAdminInviteUserMutation,
} = defineEndpoints((build) => ({
  adminPreviewImport: build.mutation({
    query: (form: ListForm) =>
      request('POST /user/import/preview', { form, timeout: LONGEST_IMPORT_MS }),
  }),
  adminImportUsers: build.mutation({
    query: (form: ListForm) => request('POST /user/import', { form, timeout: LONGEST_IMPORT_MS }),
    invalidatesTags: ['User'],
  }),
  adminInviteUser: build.mutation({
    query: ({ id, ...body }: { id: string; email?: string }) =>
      request('POST /user/{id}/invitation', { path: { id }, body }),
    invalidatesTags: ['User'],
  }),
}));
