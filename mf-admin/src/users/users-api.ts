import {
  api,
  type CountReply,
  type MessageReply,
  type User,
  type UserReply,
} from '@foyer-club/shared';

/** The Add User form, as typed. */
export interface NewUser {
  name: string;
  email: string;
  password: string;
  confirmPassword: string;
  phoneNumber: string;
  role: string;
}

type UserChanges = Pick<User, 'id'> & Partial<Pick<User, 'role'>>;

export const {
  useAdminListUsersQuery,
  useAdminAddUserMutation,
  useAdminUpdateUserMutation,
  useAdminDeleteUserMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    // One entry for both calls, so that the rows and their count always belong together.
    adminListUsers: build.query<{ users: User[]; total: number }, { page: number; q: string }>({
      async queryFn({ page, q }, _api, _options, send) {
        const params = q ? { q } : undefined;
        const [list, count] = await Promise.all([
          send({ url: `/user/all/${page}`, params }),
          send({ url: '/user/count', params }),
        ]);
        const error = list.error ?? count.error;
        if (error) return { error };
        return { data: { users: list.data as User[], total: (count.data as CountReply).count } };
      },
      providesTags: ['User'],
    }),
    adminAddUser: build.mutation<unknown, NewUser>({
      query: (body) => ({ url: '/user/addUser', method: 'POST', body }),
      invalidatesTags: ['User'],
    }),
    adminUpdateUser: build.mutation<UserReply, UserChanges>({
      query: ({ id, ...body }) => ({ url: `/user/${id}`, method: 'PUT', body }),
      invalidatesTags: ['User'],
    }),
    adminDeleteUser: build.mutation<MessageReply, string>({
      query: (id) => ({ url: `/user/${id}`, method: 'DELETE' }),
      invalidatesTags: ['User', 'Event', 'Ticket'],
    }),
  }),
});
