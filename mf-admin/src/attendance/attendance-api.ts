import { api, type Attendance } from '@foyer-club/shared';

export const { useAdminAttendanceQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    adminAttendance: build.query<Attendance, string>({
      query: (eventId) => `/door/${encodeURIComponent(eventId)}/attendance`,
      keepUnusedDataFor: 0,
    }),
  }),
});
