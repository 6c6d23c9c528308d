import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminAttendanceQuery } = defineEndpoints((build) => ({
  adminAttendance: build.query({
    query: (eventId: string) => request('GET /door/{eventId}/attendance', { path: { eventId } }),
    keepUnusedDataFor: 0,
  }),
}));
