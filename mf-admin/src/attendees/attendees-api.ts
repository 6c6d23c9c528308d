import { api, type AttendeeList, type MessageReply, type ScanReply } from '@foyer-club/shared';

export type AttendeeFilter = keyof AttendeeList['counts'];

interface View {
  eventId: string;
  filter: AttendeeFilter;
  q: string;
  page: number;
}

export interface WalkIn {
  name: string;
  checkIn: boolean;
  answers: Record<string, string | boolean>;
}

export const {
  useAdminAttendeesQuery,
  useAdminAddWalkInMutation,
  useAdminCheckInMutation,
  useAdminUndoCheckInMutation,
  useAdminRemoveAttendeeMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    adminAttendees: build.query<AttendeeList, View>({
      query: ({ eventId, ...params }) => ({ url: `/events/${eventId}/attendees`, params }),
      providesTags: ['Ticket'],
    }),
    adminAddWalkIn: build.mutation<MessageReply, WalkIn & { eventId: string }>({
      query: ({ eventId, ...body }) => ({
        url: `/events/${eventId}/walkIns`,
        method: 'POST',
        body,
      }),
      invalidatesTags: ['Ticket', 'Event'],
    }),
    adminCheckIn: build.mutation<ScanReply, { eventId: string; ticketId: string }>({
      query: (body) => ({ url: '/tickets/scan', method: 'POST', body }),
      invalidatesTags: ['Ticket'],
    }),
    adminUndoCheckIn: build.mutation<MessageReply, string>({
      query: (scanId) => ({ url: '/tickets/undoScan', method: 'POST', body: { scanId } }),
      invalidatesTags: ['Ticket'],
    }),
    adminRemoveAttendee: build.mutation<MessageReply, string>({
      query: (ticketId) => ({ url: `/tickets/${ticketId}`, method: 'DELETE' }),
      invalidatesTags: ['Ticket', 'Event'],
    }),
  }),
});
