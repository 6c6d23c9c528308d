import { api } from '@foyer-club/shared';

/** The Add User form, as typed. */
export interface NewUser {
  name: string;
  email: string;
  password: string;
  confirmPassword: string;
  phoneNumber: string;
  role: string;
}

export const { useAdminAddUserMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    adminAddUser: build.mutation<unknown, NewUser>({
      query: (body) => ({ url: '/user/addUser', method: 'POST', body }),
      invalidatesTags: ['User'],
    }),
  }),
});
