import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useAdminSwitchForEventMutation } = defineEndpoints((build) => ({
  adminSwitchForEvent: build.mutation({
    query: ({ isOn, ...path }: { id: string; name: string; isOn: boolean }) =>
      isOn
        ? request('PUT /events/{id}/modules/{name}', { path })
        : request('DELETE /events/{id}/modules/{name}', { path }),
    invalidatesTags: ['Event', 'Ticket'],
  }),
}));
