import { api } from '../../api/api';
import type { User, UserReply } from '../../api/generated-types';

export type Profile = Record<'name' | 'email' | 'phoneNumber' | 'college' | 'major', string>;

export const { useProfileQuery, useUpdateProfileMutation, useVerifyEmailMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      profile: build.query<User, string>({
        query: (id) => `/user/${id}`,
        transformResponse: ({ data }: { data: User }) => data,
        providesTags: ['User'],
        // A form starts from it.
        keepUnusedDataFor: 0,
      }),
      updateProfile: build.mutation<UserReply, { id: string } & Partial<Profile>>({
        query: ({ id, ...body }) => ({ url: `/user/${id}`, method: 'PUT', body }),
        invalidatesTags: ['User'],
      }),
      verifyEmail: build.mutation<UserReply, { id: string; code: string }>({
        query: ({ id, ...body }) => ({ url: `/user/${id}/verifyEmail`, method: 'POST', body }),
        invalidatesTags: ['User'],
      }),
    }),
  });
