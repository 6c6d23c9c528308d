import { api, type ContactMessagePage, type MessageReply } from '@foyer-club/shared';

export const { useAdminInboxQuery, useAdminMarkMessageMutation, useAdminDeleteMessageMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      adminInbox: build.query<ContactMessagePage, number>({
        query: (page) => `/contact/all/${page}`,
        providesTags: ['ContactMessage'],
      }),
      adminMarkMessage: build.mutation<unknown, { id: string; read: boolean }>({
        query: ({ id, ...body }) => ({ url: `/contact/${id}`, method: 'PUT', body }),
        invalidatesTags: ['ContactMessage'],
      }),
      adminDeleteMessage: build.mutation<MessageReply, string>({
        query: (id) => ({ url: `/contact/${id}`, method: 'DELETE' }),
        invalidatesTags: ['ContactMessage'],
      }),
    }),
  });
