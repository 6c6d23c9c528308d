import type { Blog } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import type { BlogEdit } from '../editor/blog-edit';
import type { BlogForm } from '../editor/blog-values';

export type TypeFilter = Blog['blogType'] | 'all';

export interface BlogUpload {
  form: BlogForm;
  onProgress?: (fraction: number) => void;
}

const blogsApi = defineEndpoints(
  (build) => ({
    memberListBlogs: build.query({
      query: ({ page, type }: { page: number; type: TypeFilter }) =>
        request('GET /blogs/all/{page}/{limit}', {
          path: { page, limit: PAGE_SIZES.panelBlogs },
          params: { type, sort: 'latest' },
        }),
      providesTags: ['Blog'],
    }),
    // A list holds only the start of each post. Never kept: a form starts from it.
    memberGetBlog: build.query({
      query: (id: string) => request('GET /blogs/blogById/{id}', { path: { id } }),
      transformResponse: ({ data }) => data,
      providesTags: (_post, _error, id) => [{ type: 'DeletedBlog', id }],
      keepUnusedDataFor: 0,
    }),
    memberPreviewBlog: build.query({
      query: (content: string) => request('POST /blogs/preview', { body: { content } }),
      keepUnusedDataFor: 0,
    }),
    memberCreateBlog: build.mutation({
      query: ({ form: { existingImages, ...form }, onProgress }: BlogUpload) =>
        request('POST /blogs/create', { form, onProgress }),
      invalidatesTags: (reply) => (reply ? ['Blog'] : []),
    }),
    memberUpdateBlog: build.mutation({
      query: ({
        id,
        ...upload
      }: Omit<BlogUpload, 'form'> & { id: string; form: BlogEdit & { agreed: string } }) =>
        request('POST /blogs/update/{id}', { path: { id }, ...upload }),
      invalidatesTags(reply, error, { id }) {
        if (error?.status === 404) return ['Blog', { type: 'DeletedBlog', id }];
        return reply ? ['Blog'] : [];
      },
    }),
    memberPublishBlog: build.mutation({
      query: ({ id, ...body }: { id: string; published: boolean }) =>
        request('PUT /blogs/publish/{id}', { path: { id }, body }),
      // The lists are patched in place, so the tick does not wait for another call.
      async onQueryStarted({ id, published }, call): Promise<void> {
        if (!(await call.queryFulfilled.catch(() => undefined))) return;
        for (const list of blogsApi.util.selectCachedArgsForQuery(
          call.getState(),
          'memberListBlogs',
        )) {
          call.dispatch(
            blogsApi.util.updateQueryData('memberListBlogs', list, ({ data }) => {
              for (const post of data.blogs) if (post.id === id) post.published = published;
            }),
          );
        }
      },
    }),
    memberDeleteBlog: build.mutation({
      query: (id: string) => request('DELETE /blogs/blog/{id}', { path: { id } }),
      invalidatesTags: (reply) => (reply ? ['Blog'] : []),
    }),
  }),
  ['DeletedBlog'],
);

export const {
  useMemberListBlogsQuery,
  useMemberGetBlogQuery,
  useMemberPreviewBlogQuery,
  useMemberCreateBlogMutation,
  useMemberUpdateBlogMutation,
  useMemberPublishBlogMutation,
  useMemberDeleteBlogMutation,
} = blogsApi;
