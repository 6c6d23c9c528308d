import type { AttendeeList } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';

export type AttendeeFilter = keyof AttendeeList['counts'];

export const LIVE = { pollingInterval: 15_000, skipPollingIfUnfocused: true, refetchOnFocus: true };

export interface AttendeeView {
  eventId: string;
  filter: AttendeeFilter;
  q: string;
  page: number;
  ticketTypeId?: string;
  sessionId?: string;
}

export interface WalkIn {
  name: string;
  checkIn: boolean;
  ticketTypeId?: string;
  sessionId?: string;
  /** Their account, if they are on the waitlist. Null says that they are not. */
  waitingUserId?: string | null;
  answers: Record<string, string | boolean>;
}

export const {
  useAdminAttendeesQuery,
  useAdminAddWalkInMutation,
  useAdminCheckInMutation,
  useAdminUndoCheckInMutation,
  useAdminRemoveAttendeeMutation,
  useAdminRemoveWaiterMutation,
} = defineEndpoints((build) => ({
  adminAttendees: build.query({
    query: ({ eventId, ...params }: AttendeeView) =>
      request('GET /events/{id}/attendees', { path: { id: eventId }, params }),
    providesTags: ['Ticket'],
  }),
  adminAddWalkIn: build.mutation({
    query: ({ eventId, ...body }: WalkIn & { eventId: string }) =>
      request('POST /events/{id}/walkIns', { path: { id: eventId }, body }),
    invalidatesTags: ['Ticket', 'Event'],
  }),
  adminCheckIn: build.mutation({
    query: (body: { eventId: string; ticketId: string; sessionId?: string }) =>
      request('POST /tickets/scan', { body }),
    invalidatesTags: ['Ticket'],
  }),
  adminUndoCheckIn: build.mutation({
    query: (scanId: string) => request('POST /tickets/undoScan', { body: { scanId } }),
    invalidatesTags: ['Ticket'],
  }),
  adminRemoveWaiter: build.mutation({
    query: (path: { id: string; userId: string }) =>
      request('DELETE /events/{id}/waitlist/{userId}', { path }),
    invalidatesTags: ['Ticket', 'Event'],
  }),
  adminRemoveAttendee: build.mutation({
    query: (id: string) => request('DELETE /tickets/{id}', { path: { id } }),
    invalidatesTags: ['Ticket', 'Event'],
  }),
}));
