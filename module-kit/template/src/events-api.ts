import { api, type ClubEvent, type EventPage } from '@foyer-club/shared';

// All modules share one API slice, so start each endpoint's name with your module's.
const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    sampleModuleNextEvents: build.query<ClubEvent[], void>({
      query: () => '/events/all/1/3?status=open',
      transformResponse: ({ data }: EventPage) => data,
      // The same for everybody. Without this, the call carries the visitor's sign-in.
      extraOptions: { anonymous: true },
      providesTags: ['Event'],
    }),
  }),
});

export const useNextEvents = endpoints.sampleModuleNextEvents.useQuery;
