import { BLOG_MESSAGES } from '@foyer-club/shared/internal/rules';
import { BLOG_ROLES } from '@foyer-club/shared/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { actorOf, requireOwnerOrAdmin } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { FORM_OR_JSON } from '../../core/http/multipart';
import { idParams, messageReply } from '../../core/http/schemas';
import { callerOf } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { acceptBlogForms } from './accept-blog-forms';
import { blogChanges, contentField, sentBlog } from './blog-form';
import { blogPreview, blogReply, savedBlogReply } from './blog-replies';
import { renderInWorker } from '../../core/rich-text/render-in-worker';
import { deleteBlog } from './delete-blog';
import { authorIdOf, blogNotFound } from './find-blogs';
import { publishBlog } from './publish-blog';
import { submitBlog } from './submit-blog';
import { updateBlog } from './update-blog';

/** `scope` must be a plugin's own, since all of its routes will accept forms. */
export async function addWriteRoutes(scope: App, site: Site): Promise<void> {
  await acceptBlogForms(scope, site);
  const config = { access: BLOG_ROLES };

  // Runs before the body is read, so that nobody uploads to a post that they may not change.
  async function onlyItsAuthor(request: FastifyRequest): Promise<void> {
    const { id } = idParams.parse(request.params);
    if (id.includes('\0')) throw blogNotFound();
    requireOwnerOrAdmin(request, await authorIdOf(site, id));
  }

  scope.post(
    '/blogs/create',
    {
      config,
      schema: {
        operationId: 'createBlog',
        summary: 'Write a post, which starts unpublished',
        consumes: FORM_OR_JSON,
        body: sentBlog,
        response: { 201: savedBlogReply },
      },
    },
    async (request, reply) => {
      const data = await submitBlog(site, actorOf(request), request.body);
      return reply.status(201).send({ success: true, message: BLOG_MESSAGES.created, data });
    },
  );

  scope.post(
    '/blogs/update/:id',
    {
      config,
      onRequest: onlyItsAuthor,
      schema: {
        operationId: 'updateBlog',
        summary: 'Change a post, as its author or an admin. Omitted fields stay as they are',
        consumes: FORM_OR_JSON,
        params: idParams,
        body: blogChanges,
        response: { 200: savedBlogReply },
      },
    },
    async (request) => {
      const data = await updateBlog(site, callerOf(request), request.params.id, request.body);
      return { success: true as const, message: BLOG_MESSAGES.updated, data };
    },
  );

  scope.put(
    '/blogs/publish/:id',
    {
      config,
      onRequest: onlyItsAuthor,
      schema: {
        operationId: 'publishBlog',
        summary: 'Publish or withdraw a post, as its author or an admin. No body toggles',
        params: idParams,
        body: z.object({ published: z.boolean('Published must be true or false.').optional() }),
        response: { 200: blogReply },
      },
    },
    async (request) => ({
      success: true as const,
      data: await publishBlog(site, callerOf(request), request.params.id, request.body.published),
    }),
  );

  scope.delete(
    '/blogs/blog/:id',
    {
      config,
      onRequest: onlyItsAuthor,
      schema: {
        operationId: 'deleteBlog',
        summary: 'Delete a post and its files, as its author or an admin',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await deleteBlog(site, callerOf(request), request.params.id);
      return { success: true as const, message: BLOG_MESSAGES.deleted };
    },
  );

  scope.post(
    '/blogs/preview',
    {
      config,
      schema: {
        operationId: 'previewBlog',
        summary: 'The HTML that saving this content would store',
        consumes: FORM_OR_JSON,
        body: z.object({ content: contentField }),
        response: { 200: blogPreview },
      },
    },
    async ({ body }) => ({ html: (await renderInWorker(body.content)).content }),
  );
}
