import { defineEndpoints } from '../../api/define-endpoints';
import { request } from '../../api/request';
import type { Edit } from '../../rules/edits';

export type Profile = Record<
  'name' | 'email' | 'phoneNumber' | 'college' | 'major' | 'studentNumber',
  string
>;

export type Proof = Partial<Record<'currentPassword' | 'currentCode', string>>;

export const {
  useProfileQuery,
  useUpdateProfileMutation,
  useVerifyEmailMutation,
  useWithdrawEmailMutation,
} = defineEndpoints((build) => ({
  profile: build.query({
    query: (id: string) => request('GET /user/{id}', { path: { id } }),
    transformResponse: ({ data }) => data,
    providesTags: ['User'],
    // A form starts from it.
    keepUnusedDataFor: 0,
  }),
  updateProfile: build.mutation({
    query: ({ id, ...body }: { id: string } & Partial<Profile> & Proof & Edit) =>
      request('PUT /user/{id}', { path: { id }, body }),
    invalidatesTags: ['User'],
  }),
  withdrawEmail: build.mutation({
    query: (id: string) => request('DELETE /user/{id}/pendingEmail', { path: { id } }),
    invalidatesTags: ['User'],
  }),
  verifyEmail: build.mutation({
    query: ({ id, ...body }: { id: string; code: string }) =>
      request('POST /user/{id}/verifyEmail', { path: { id }, body }),
    invalidatesTags: ['User'],
  }),
}));
