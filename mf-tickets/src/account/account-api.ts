import { defineEndpoints, request } from '@foyer-club/shared/internal';

interface PasswordChange {
  id: string;
  currentPassword?: string;
  currentCode?: string;
  password: string;
}

export const {
  useTicketsAnswerFilesQuery,
  useTicketsRecordFilesQuery,
  useTicketsChangePasswordMutation,
  useTicketsLeaveMutation,
} = defineEndpoints((build) => ({
  ticketsAnswerFiles: build.query({
    query: (id: string) => request('GET /user/{id}/answer-files', { path: { id } }),
  }),
  // Never kept: its links expire.
  ticketsRecordFiles: build.query({
    query: (id: string) => request('GET /user/{id}/record-files', { path: { id } }),
    keepUnusedDataFor: 0,
  }),
  ticketsChangePassword: build.mutation({
    query: ({ id, ...body }: PasswordChange) =>
      request('PUT /user/{id}/password', { path: { id }, body }),
  }),
  // It invalidates nothing: no session is left to read anything again with.
  ticketsLeave: build.mutation({
    query: ({ id, remove }: { id: string; remove: 'sessions' | 'account' }) =>
      remove === 'account'
        ? request('DELETE /user/{id}', { path: { id } })
        : request('DELETE /user/{id}/sessions', { path: { id } }),
  }),
}));
