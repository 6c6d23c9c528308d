import { api, type ClubChoices, type SavedClubReply } from '@foyer-club/shared';
import type { Club } from '@foyer-club/shared/rules';

export type ClubSettings = Omit<Club, 'logo' | 'callingCode'>;

export const {
  useAdminGetClubQuery,
  useAdminClubChoicesQuery,
  useAdminUpdateClubMutation,
  useAdminSetLogoMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    // Another admin may have saved since this page loaded. Never kept: a form starts from it.
    adminGetClub: build.query<Club, void>({
      query: () => '/club',
      transformResponse: ({ data }: { data: Club }) => data,
      keepUnusedDataFor: 0,
    }),
    adminClubChoices: build.query<ClubChoices, void>({ query: () => '/club/choices' }),
    adminUpdateClub: build.mutation<SavedClubReply, Partial<ClubSettings>>({
      query: (body) => ({ url: '/club', method: 'PUT', body }),
      invalidatesTags: ['Club'],
    }),
    adminSetLogo: build.mutation<SavedClubReply, File | null>({
      query(file) {
        if (!file) return { url: '/club/logo', method: 'DELETE' };
        const body = new FormData();
        body.set('logo', file);
        return { url: '/club/logo', method: 'PUT', body };
      },
    }),
  }),
});
