import { defineEndpoints, request } from '@foyer-club/shared/internal';
import type { Edit } from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';

export type ClubSettings = Omit<Club, 'logo' | 'callingCode' | 'universitySignIn'>;

export const {
  useAdminGetClubQuery,
  useAdminClubChoicesQuery,
  useAdminUpdateClubMutation,
  useAdminSetLogoMutation,
} = defineEndpoints((build) => ({
  // Another admin may have saved since this page loaded. Never kept: a form starts from it.
  adminGetClub: build.query({
    query: () => request('GET /club'),
    transformResponse: ({ data }) => data,
    keepUnusedDataFor: 0,
  }),
  adminClubChoices: build.query({ query: () => request('GET /club/choices') }),
  adminUpdateClub: build.mutation({
    query: (body: Partial<ClubSettings> & Edit) => request('PUT /club', { body }),
    invalidatesTags: ['Club'],
  }),
  adminSetLogo: build.mutation({
    query: (logo: File | null) =>
      logo ? request('PUT /club/logo', { form: { logo } }) : request('DELETE /club/logo'),
  }),
}));
