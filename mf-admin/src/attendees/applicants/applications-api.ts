import type { ListedApplication } from '@foyer-club/shared';
import { defineEndpoints, request, type RouteBody } from '@foyer-club/shared/internal';

export type Status = ListedApplication['status'];
type Decide = RouteBody<'POST /events/{id}/applications/decide'>;
export type Decision = Decide['decision'];

export interface ApplicationView {
  status: Status;
  ticketTypeId?: string;
  questionId?: string;
  choice?: string;
  q: string;
  page: number;
}

export const { useAdminApplicationsQuery, useAdminDecideMutation } = defineEndpoints((build) => ({
  adminApplications: build.query({
    query: ({ id, ...params }: ApplicationView & { id: string }) =>
      request('GET /events/{id}/applications', { path: { id }, params }),
    providesTags: ['Ticket'],
  }),
  adminDecide: build.mutation({
    query: ({ id, ...body }: Decide & { id: string }) =>
      request('POST /events/{id}/applications/decide', { path: { id }, body }),
    invalidatesTags: ['Ticket', 'Event'],
  }),
}));
