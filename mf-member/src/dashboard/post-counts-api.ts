import { api, type BlogPage, type PanelBlogPage } from '@foyer-club/shared';

export const { useMemberCountPostsQuery, useMemberCountPublishedQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    memberCountPosts: build.query<number, void>({
      query: () => '/blogs/all/1/1',
      transformResponse: ({ data }: PanelBlogPage) => data.total,
      providesTags: ['Blog'],
    }),
    memberCountPublished: build.query<number, void>({
      query: () => '/blogs/published?limit=1',
      transformResponse: ({ total }: BlogPage) => total,
      providesTags: ['Blog'],
    }),
  }),
});
