import type { StaffMember } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';

export type Duty = StaffMember['role'];

export const {
  useAdminTeamQuery,
  useAdminAddStaffMutation,
  useAdminSetDutyMutation,
  useAdminRemoveStaffMutation,
} = defineEndpoints((build) => ({
  adminTeam: build.query({
    query: (id: string) => request('GET /events/{id}/staff', { path: { id } }),
    transformResponse: ({ data }) => data,
    providesTags: ['Event'],
  }),
  adminAddStaff: build.mutation({
    query: ({ id, ...body }: { id: string; email: string; role: Duty }) =>
      request('POST /events/{id}/staff', { path: { id }, body }),
    invalidatesTags: ['Event', 'User'],
  }),
  adminSetDuty: build.mutation({
    query: ({ role, ...path }: { id: string; userId: string; role: Duty }) =>
      request('PUT /events/{id}/staff/{userId}', { path, body: { role } }),
    invalidatesTags: ['Event'],
  }),
  adminRemoveStaff: build.mutation({
    query: (path: { id: string; userId: string }) =>
      request('DELETE /events/{id}/staff/{userId}', { path }),
    invalidatesTags: ['Event'],
  }),
}));
