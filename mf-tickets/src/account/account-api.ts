import { defineEndpoints, request } from '@foyer-club/shared/internal';

interface PasswordChange {
  id: string;
  currentPassword?: string;
  currentCode?: string;
  password: string;
}

export const {
  useTicketsAnswerFilesQuery,
  useTicketsChangePasswordMutation,
  useTicketsLeaveMutation,
} = defineEndpoints((build) => ({
  ticketsAnswerFiles: build.query({
    query: (id: string) => request('GET /user/{id}/answer-files', { path: { id } }),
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
