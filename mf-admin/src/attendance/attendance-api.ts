import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminAttendanceQuery, useAdminDoorListQuery } = defineEndpoints((build) => ({
  adminAttendance: build.query({
    query: ({ eventId, sessionId }: { eventId: string; sessionId?: string }) =>
      request('GET /door/{eventId}/attendance', { path: { eventId }, params: { sessionId } }),
    keepUnusedDataFor: 0,
  }),
  // It is long, so it is read again only when `figures` says that something in it has changed.
  adminDoorList: build.query({
    query: ({ eventId }: { eventId: string; figures: string }) =>
      request('GET /door/{eventId}/list', { path: { eventId } }),
    keepUnusedDataFor: 0,
  }),
}));
