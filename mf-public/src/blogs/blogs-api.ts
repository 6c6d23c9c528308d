import type { Blog } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';

export const { usePublicListBlogsQuery, usePublicGetBlogQuery, usePublicGetOwnBlogQuery } =
  defineEndpoints((build) => ({
    publicListBlogs: build.query({
      query: (params: { page: number; limit: number; type?: Blog['blogType'] }) =>
        request('GET /blogs/published', { params }),
      extraOptions: { anonymous: true },
      providesTags: ['Blog'],
    }),
    publicGetBlog: build.query({
      query: (id: string) => request('GET /blogs/blogById/{id}', { path: { id } }),
      extraOptions: { anonymous: true },
      providesTags: ['Blog'],
    }),
    /** Carries the token, so an author or admin also gets an unpublished post. */
    publicGetOwnBlog: build.query({
      query: (id: string) => request('GET /blogs/blogById/{id}', { path: { id } }),
      providesTags: ['Blog'],
    }),
  }));
