import { api, type Blog, type BlogPage } from '@foyer-club/shared';

interface PostReply {
  success: boolean;
  data?: Blog;
}

const postPath = (id: string): string => `/blogs/blogById/${encodeURIComponent(id)}`;

export const { usePublicListBlogsQuery, usePublicGetBlogQuery, usePublicGetOwnBlogQuery } =
  api.injectEndpoints({
    endpoints: (build) => ({
      publicListBlogs: build.query<BlogPage, { page: number; limit: number; type?: string }>({
        query: (params) => ({ url: '/blogs/published', params }),
        extraOptions: { anonymous: true },
        providesTags: ['Blog'],
      }),
      publicGetBlog: build.query<PostReply, string>({
        query: postPath,
        extraOptions: { anonymous: true },
        providesTags: ['Blog'],
      }),
      /** Carries the token, so an author or admin also gets an unpublished post. */
      publicGetOwnBlog: build.query<PostReply, string>({ query: postPath, providesTags: ['Blog'] }),
    }),
  });
