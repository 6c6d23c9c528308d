import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { useMemberCountPostsQuery, useMemberCountPublishedQuery } = defineEndpoints(
  (build) => ({
    memberCountPosts: build.query({
      query: () => request('GET /blogs/all/{page}/{limit}', { path: { page: 1, limit: 1 } }),
      transformResponse: ({ data }) => data.total,
      providesTags: ['Blog'],
    }),
    memberCountPublished: build.query({
      query: () => request('GET /blogs/published', { params: { limit: 1 } }),
      transformResponse: ({ total }) => total,
      providesTags: ['Blog'],
    }),
  }),
);
