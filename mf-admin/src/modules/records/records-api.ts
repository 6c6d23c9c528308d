import { defineEndpoints, request, type Call } from '@foyer-club/shared/internal';

interface Address {
  module: string;
  collection: string;
}

export const PAGE_SIZE = 25;

/** A filter is named after a module's field, which the API's description cannot know. */
export const filtered = <C extends Call>(call: C, params: Record<string, string>): C =>
  Object.assign(call, { params });

export const {
  useAdminRecordsQuery,
  useAdminRecordQuery,
  useAdminRecordTotalsQuery,
  useAdminDeleteRecordMutation,
} = defineEndpoints(
  (build) => ({
    adminRecords: build.query({
      query: ({
        path,
        filter,
        page,
      }: {
        path: Address;
        filter: Record<string, string>;
        page: number;
      }) =>
        request('GET /data/{module}/{collection}', {
          path,
          params: { ...filter, page, size: PAGE_SIZE, sort: '-createdAt' },
        }),
      providesTags: ['Module'],
    }),
    adminRecord: build.query({
      query: (path: Address & { id: string }) =>
        request('GET /data/{module}/{collection}/{id}', { path }),
      transformResponse: ({ data }) => data,
    }),
    adminRecordTotals: build.query({
      query: ({ path, filter }: { path: Address; filter: Record<string, string> }) =>
        filtered(request('GET /data/{module}/{collection}/counts', { path }), filter),
      transformResponse: ({ data }) => data,
    }),
    adminDeleteRecord: build.mutation({
      query: (path: Address & { id: string }) =>
        request('DELETE /data/{module}/{collection}/{id}', { path }),
      invalidatesTags: ['Module'],
    }),
  }),
  // eslint-disable-next-line texts/literal -- a cache tag
  ['Module'],
);
