import { BLOG_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { FORM_OR_JSON } from '../../core/http/multipart';
import { idParams, messageReply } from '../../core/http/schemas';
import { pathPart, type FindSubject } from '../../core/http/subjects';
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

const postInPath: FindSubject = async (request, site) => {
  const id = pathPart(request, 'id');
  if (id.includes('\0')) throw blogNotFound();
  return { ownerId: await authorIdOf(site, id) };
};

/** `scope` must be a plugin's own, since all of its routes will accept forms. */
export async function addWriteRoutes(scope: App, site: Site): Promise<void> {
  await acceptBlogForms(scope, site);

  scope.post(
    '/blogs/create',
    {
      config: { access: 'post:write' },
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
      return reply.status(201).send({ success: true, message: BLOG_MESSAGES.created(), data });
    },
  );

  scope.post(
    '/blogs/update/:id',
    {
      config: { access: 'post:edit', subject: postInPath },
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
      return { success: true as const, message: BLOG_MESSAGES.updated(), data };
    },
  );

  scope.put(
    '/blogs/publish/:id',
    {
      config: { access: 'post:edit', subject: postInPath },
      schema: {
        operationId: 'publishBlog',
        summary: 'Publish or withdraw a post, as its author or an admin. No body toggles',
        params: idParams,
        body: z.object({
          published: z.boolean({ error: () => t('Published must be true or false.') }).optional(),
        }),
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
      config: { access: 'post:edit', subject: postInPath },
      schema: {
        operationId: 'deleteBlog',
        summary: 'Delete a post and its files, as its author or an admin',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await deleteBlog(site, callerOf(request), request.params.id);
      return { success: true as const, message: BLOG_MESSAGES.deleted() };
    },
  );

  scope.post(
    '/blogs/preview',
    {
      config: { access: 'post:write', uncounted: true },
      schema: {
        operationId: 'previewBlog',
        summary: 'The HTML that saving this content would store',
        consumes: FORM_OR_JSON,
        body: z.object({ content: contentField }),
        response: { 200: blogPreview },
      },
    },
    async (request) => {
      const { content } = await renderInWorker(actorOf(request).id, request.body.content);
      return { html: content };
    },
  );
}
