import { BLOG_MESSAGES, BLOG_TYPES } from '@foyer-club/shared/internal/rules';
import { LIMITS, PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { viewerOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, pageNumber, pageSize } from '../../core/http/schemas';
import { can } from '../../core/policies/can';
import type { Site } from '../../core/site';
import { blogPage, blogReply, panelBlogPage } from './blog-replies';
import {
  authorIdOf,
  blogNotFound,
  findPublishedBlog,
  getBlog,
  listAllBlogs,
  listPublishedBlogs,
} from './find-blogs';

const type = z
  .enum([...BLOG_TYPES, 'all', ''], { error: BLOG_MESSAGES.typeInvalid })
  .transform((chosen) => (chosen === 'all' || chosen === '' ? undefined : chosen))
  .optional();

const unlessEmpty = (number: typeof pageNumber): z.ZodType<number | undefined> =>
  z.preprocess((given) => given || undefined, number.optional());

const publishedQuery = z.object({
  page: unlessEmpty(pageNumber),
  limit: unlessEmpty(pageSize).describe(
    `By default ${PAGE_SIZES.publicBlogs} when a page is asked for, and otherwise ${LIMITS.pageSize}.`,
  ),
  type,
});

export function addBrowseRoutes(api: App, site: Site): void {
  api.get(
    '/blogs/published',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'listPublishedBlogs',
        summary: 'A page of published posts, latest first',
        querystring: publishedQuery,
        response: { 200: blogPage },
      },
    },
    ({ query }) => {
      const limit = query.limit ?? (query.page ? PAGE_SIZES.publicBlogs : LIMITS.pageSize);
      return listPublishedBlogs(site, { page: query.page ?? 1, limit, type: query.type });
    },
  );

  api.get(
    '/blogs/all/:page/:limit',
    {
      config: { access: 'post:write' },
      schema: {
        operationId: 'listAllBlogs',
        summary: 'A page of all posts, published or not, latest first',
        params: z.object({ page: pageNumber, limit: pageSize }),
        querystring: z.object({
          type,
          sort: z
            .enum(['latest', ''], { error: () => t('The sort order must be latest.') })
            .optional(),
        }),
        response: { 200: panelBlogPage },
      },
    },
    async ({ params, query }) => {
      const { data: blogs, total } = await listAllBlogs(site, { ...params, type: query.type });
      const totalPages = Math.max(1, Math.ceil(total / params.limit));
      return { success: true as const, data: { blogs, totalPages, total } };
    },
  );

  api.get(
    '/blogs/blogById/:id',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'getBlog',
        summary: 'One published post. Its author and admins get its source, and get it unpublished',
        params: idParams,
        response: { 200: blogReply },
      },
    },
    async (request) => {
      const { id } = request.params;
      const viewer = await viewerOf(site, request);
      const isEditor =
        viewer && can(viewer, 'post:preview', { ownerId: await authorIdOf(site, id) });
      const data = await (isEditor ? getBlog(site.db.read, id) : findPublishedBlog(site, id));
      if (!data) throw blogNotFound();
      return { success: true as const, data };
    },
  );
}
