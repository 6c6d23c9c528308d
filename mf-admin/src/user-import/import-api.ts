import { defineEndpoints, request } from '@foyer-club/shared/internal';

interface ListForm {
  file: File;
  /** The admin's choices, as in `email=C,phoneNumber=`. */
  columns: string;
}

export const {
  useAdminPreviewImportMutation,
  useAdminImportUsersMutation,
  useAdminInviteUserMutation,
} = defineEndpoints((build) => ({
  adminPreviewImport: build.mutation({
    query: (form: ListForm) => request('POST /user/import/preview', { form }),
  }),
  adminImportUsers: build.mutation({
    query: (form: ListForm) => request('POST /user/import', { form }),
    invalidatesTags: ['User'],
  }),
  adminInviteUser: build.mutation({
    query: ({ id, ...body }: { id: string; email?: string }) =>
      request('POST /user/{id}/invitation', { path: { id }, body }),
    invalidatesTags: ['User'],
  }),
}));
