import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminInboxQuery, useAdminMarkMessageMutation, useAdminDeleteMessageMutation } =
  defineEndpoints((build) => ({
    adminInbox: build.query({
      query: (page: number) => request('GET /contact/all/{page}', { path: { page } }),
      providesTags: ['ContactMessage'],
    }),
    adminMarkMessage: build.mutation({
      query: ({ id, ...body }: { id: string; read: boolean }) =>
        request('PUT /contact/{id}', { path: { id }, body }),
      invalidatesTags: ['ContactMessage'],
    }),
    adminDeleteMessage: build.mutation({
      query: (id: string) => request('DELETE /contact/{id}', { path: { id } }),
      invalidatesTags: ['ContactMessage'],
    }),
  }));
