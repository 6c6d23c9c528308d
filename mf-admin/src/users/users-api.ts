import type { User } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import type { Role } from '@foyer-club/shared/rules';

/** The Add User form, as typed. */
export interface NewUser {
  name: string;
  email: string;
  password: string;
  confirmPassword: string;
  phoneNumber: string;
  role: Role | '';
}

type UserChanges = Pick<User, 'id'> &
  Partial<Pick<User, 'role'>> & { keepTokens?: boolean; mayCreateEvents?: boolean };

export const {
  useAdminListUsersQuery,
  useAdminAddUserMutation,
  useAdminUpdateUserMutation,
  useAdminDeleteUserMutation,
  useAdminForeseeUserChangeQuery,
} = defineEndpoints((build) => ({
  // One entry for both calls, so that the rows and their count always belong together.
  adminListUsers: build.query({
    async queryFn({ page, q }: { page: number; q: string }, _api, _options, send) {
      const params = q ? { q } : undefined;
      const [list, count] = await Promise.all([
        send(request('GET /user/all/{page}', { path: { page }, params })),
        send(request('GET /user/count', { params })),
      ]);
      if (list.error) return { error: list.error };
      if (count.error) return { error: count.error };
      return { data: { users: list.data, total: count.data.count } };
    },
    providesTags: ['User'],
  }),
  adminAddUser: build.mutation({
    query: (body: NewUser & { role: Role }) => request('POST /user/addUser', { body }),
    invalidatesTags: ['User'],
  }),
  adminUpdateUser: build.mutation({
    query: ({ id, ...body }: UserChanges) => request('PUT /user/{id}', { path: { id }, body }),
    invalidatesTags: ['User'],
  }),
  adminForeseeUserChange: build.query({
    query: ({ id, to }: { id: string; to: Role | 'deleted' }) =>
      request('GET /user/{id}/consequences', { path: { id }, params: { to } }),
    keepUnusedDataFor: 0,
  }),
  adminDeleteUser: build.mutation({
    query: ({ id, keepTokens }: { id: string; keepTokens: boolean }) =>
      request('DELETE /user/{id}', {
        path: { id },
        params: keepTokens ? { keepTokens: 'true' } : undefined,
      }),
    invalidatesTags: ['User', 'Event', 'Ticket'],
  }),
}));
