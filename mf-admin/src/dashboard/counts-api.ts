import { api, type CountReply } from '@foyer-club/shared';

const COUNT_PATHS = {
  User: '/user/count',
  Event: '/events/count/all',
  Ticket: '/tickets/count/all',
} as const;

/** A kind of record, by its cache tag. */
export type Counted = keyof typeof COUNT_PATHS;

export const { useAdminCountQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    adminCount: build.query<number, Counted>({
      query: (counted) => COUNT_PATHS[counted],
      transformResponse: ({ count }: CountReply) => count,
      providesTags: (_count, _error, counted) => [counted],
    }),
  }),
});
