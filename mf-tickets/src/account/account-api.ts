import { api, type MessageReply } from '@foyer-club/shared';

interface PasswordChange {
  id: string;
  currentPassword: string;
  password: string;
}

export const { useTicketsChangePasswordMutation, useTicketsLeaveMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    ticketsChangePassword: build.mutation<MessageReply, PasswordChange>({
      query: ({ id, ...body }) => ({ url: `/user/${id}/password`, method: 'PUT', body }),
    }),
    // It invalidates nothing: no session is left to read anything again with.
    ticketsLeave: build.mutation<MessageReply, { id: string; remove: 'sessions' | 'account' }>({
      query: ({ id, remove }) => ({
        url: remove === 'account' ? `/user/${id}` : `/user/${id}/sessions`,
        method: 'DELETE',
      }),
    }),
  }),
});
