import { defineEndpoints, request, type RouteBody } from '@foyer-club/shared/internal';

export type Pasted = RouteBody<'POST /events/{id}/people/preview'>;

export const { useAdminPreviewListMutation, useAdminTakeListMutation } = defineEndpoints(
  (build) => ({
    adminPreviewList: build.mutation({
      query: ({ id, ...body }: Pasted & { id: string }) =>
        request('POST /events/{id}/people/preview', { path: { id }, body }),
    }),
    adminTakeList: build.mutation({
      query: ({ id, action, list, ticketTypeId }: Pasted & { id: string }) =>
        action === 'add'
          ? request('POST /events/{id}/people/add', { path: { id }, body: { list, ticketTypeId } })
          : request('POST /events/{id}/people/invite', { path: { id }, body: { list } }),
      invalidatesTags: ['Ticket', 'Event'],
    }),
  }),
);
