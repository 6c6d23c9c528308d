import { defineEndpoints, request } from '@foyer-club/shared/internal';

const COUNTS = {
  User: request('GET /user/count'),
  Event: request('GET /events/count/{status}', { path: { status: 'all' } }),
  Ticket: request('GET /tickets/count/{status}', { path: { status: 'all' } }),
};

/** A kind of record, by its cache tag. */
export type Counted = keyof typeof COUNTS;

export const { useAdminCountQuery } = defineEndpoints((build) => ({
  adminCount: build.query({
    query: (counted: Counted) => COUNTS[counted],
    transformResponse: ({ count }) => count,
    providesTags: (_count, _error, counted) => [counted],
  }),
}));
