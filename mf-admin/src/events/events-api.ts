import {
  api,
  type ClubEvent,
  type EventReply,
  type MessageReply,
  type SavedEventReply,
} from '@foyer-club/shared';

/** Fields to send, by name. */
export type EventUpload = Record<string, string | File | null>;

function toFormData(fields: EventUpload): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value !== null) form.set(name, value);
  return form;
}

export const {
  useAdminGetEventQuery,
  useAdminCreateEventMutation,
  useAdminUpdateEventMutation,
  useAdminDeleteEventMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    // Sent with the admin's token, for the meeting link. Never kept: a form starts from it.
    adminGetEvent: build.query<ClubEvent, string>({
      query: (id) => `/events/${encodeURIComponent(id)}`,
      transformResponse: ({ data }: EventReply) => data,
      keepUnusedDataFor: 0,
    }),
    adminCreateEvent: build.mutation<SavedEventReply, EventUpload>({
      query: (fields) => ({ url: '/events', method: 'POST', body: toFormData(fields) }),
      invalidatesTags: ['Event'],
    }),
    adminUpdateEvent: build.mutation<SavedEventReply, { id: string; changes: EventUpload }>({
      query: ({ id, changes }) => ({
        url: `/events/update/${id}`,
        method: 'PUT',
        body: toFormData(changes),
      }),
      invalidatesTags: ['Event', 'Ticket'],
    }),
    adminDeleteEvent: build.mutation<MessageReply, string>({
      query: (id) => ({ url: `/events/delete/${id}`, method: 'DELETE' }),
      invalidatesTags: ['Event', 'Ticket'],
    }),
  }),
});
