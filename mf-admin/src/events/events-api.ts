import { defineEndpoints, request } from '@foyer-club/shared/internal';
import type { EventChanges, NewEventUpload } from './form/event-upload';

export const {
  useAdminGetEventQuery,
  useAdminCreateEventMutation,
  useAdminUpdateEventMutation,
  useAdminCountEventRecordsQuery,
  useAdminDeleteEventMutation,
} = defineEndpoints((build) => ({
  // Sent with the admin's token, for the meeting link. Never kept: a form starts from it.
  adminGetEvent: build.query({
    query: (id: string) => request('GET /events/{id}', { path: { id } }),
    transformResponse: ({ data }) => data,
    keepUnusedDataFor: 0,
  }),
  adminCreateEvent: build.mutation({
    query: (form: NewEventUpload & { coverFrom: string | null; modulesFrom?: string }) =>
      request('POST /events', { form }),
    invalidatesTags: ['Event'],
  }),
  adminUpdateEvent: build.mutation({
    query: ({
      id,
      changes,
    }: {
      id: string;
      changes: EventChanges & { base: string; agreed: string };
    }) => request('PUT /events/update/{id}', { path: { id }, form: changes }),
    invalidatesTags: ['Event', 'Ticket'],
  }),
  adminCountEventRecords: build.query({
    query: (id: string) => request('GET /events/{id}/record-count', { path: { id } }),
    keepUnusedDataFor: 0,
  }),
  adminDeleteEvent: build.mutation({
    query: (id: string) => request('DELETE /events/delete/{id}', { path: { id } }),
    invalidatesTags: ['Event', 'Ticket'],
  }),
}));
