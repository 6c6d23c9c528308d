import {
  api,
  type Blog,
  type BlogPreview,
  type BlogReply,
  type PanelBlogPage,
} from '@foyer-club/shared';
import { PAGE_SIZES } from '@foyer-club/shared/rules';

export interface BlogUpload {
  body: FormData;
  onProgress?: (fraction: number) => void;
}

const blogsApi = api.injectEndpoints({
  endpoints: (build) => ({
    memberListBlogs: build.query<Partial<PanelBlogPage>, { page: number; type: string }>({
      query: ({ page, type }) => ({
        url: `/blogs/all/${page}/${PAGE_SIZES.panelBlogs}`,
        params: { type, sort: 'latest' },
      }),
      providesTags: ['Blog'],
    }),
    // A list holds only the start of each post. Never kept: a form starts from it.
    memberGetBlog: build.query<Blog, string>({
      query: (id) => `/blogs/blogById/${encodeURIComponent(id)}`,
      transformResponse: ({ data }: BlogReply) => data,
      keepUnusedDataFor: 0,
    }),
    memberPreviewBlog: build.query<BlogPreview, string>({
      query: (content) => ({ url: '/blogs/preview', method: 'POST', body: { content } }),
      keepUnusedDataFor: 0,
    }),
    memberCreateBlog: build.mutation<unknown, BlogUpload>({
      query: (upload) => ({ url: '/blogs/create', method: 'POST', ...upload }),
      invalidatesTags: (reply) => (reply ? ['Blog'] : []),
    }),
    memberUpdateBlog: build.mutation<unknown, BlogUpload & { id: string }>({
      query: ({ id, ...upload }) => ({ url: `/blogs/update/${id}`, method: 'POST', ...upload }),
      invalidatesTags: (reply) => (reply ? ['Blog'] : []),
    }),
    memberPublishBlog: build.mutation<BlogReply, { id: string; published: boolean }>({
      query: ({ id, ...body }) => ({ url: `/blogs/publish/${id}`, method: 'PUT', body }),
      // The lists are patched in place, so the tick does not wait for another call.
      async onQueryStarted({ id, published }, call) {
        if (!(await call.queryFulfilled.catch(() => undefined))) return;
        for (const list of blogsApi.util.selectCachedArgsForQuery(
          call.getState(),
          'memberListBlogs',
        )) {
          call.dispatch(
            blogsApi.util.updateQueryData('memberListBlogs', list, ({ data }) => {
              for (const post of data?.blogs ?? []) if (post.id === id) post.published = published;
            }),
          );
        }
      },
    }),
    memberDeleteBlog: build.mutation<unknown, string>({
      query: (id) => ({ url: `/blogs/blog/${id}`, method: 'DELETE' }),
      invalidatesTags: (reply) => (reply ? ['Blog'] : []),
    }),
  }),
});

export const {
  useMemberListBlogsQuery,
  useMemberGetBlogQuery,
  useMemberPreviewBlogQuery,
  useMemberCreateBlogMutation,
  useMemberUpdateBlogMutation,
  useMemberPublishBlogMutation,
  useMemberDeleteBlogMutation,
} = blogsApi;
