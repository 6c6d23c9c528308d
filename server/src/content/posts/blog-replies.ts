import { BLOG_TYPES, IMAGE_SIZES } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';

const blogFile = z
  .object({ name: z.string(), size: z.int(), type: z.string(), url: z.string() })
  .meta({ id: 'BlogFile' });

const blog = z
  .object({
    _id: z.string(),
    id: z.string(),
    title: z.string(),
    description: z.string(),
    blogType: z.enum(BLOG_TYPES),
    content: z.string().describe('Sanitised HTML. Empty unless this is a content post.'),
    text: z.string().describe('The text that `content` shows.'),
    truncated: z
      .boolean()
      .optional()
      .describe('True in a list when `content` and `text` are only the opening of the post.'),
    source: z.string().optional().describe('What was typed. Only for members and admins.'),
    readingMinutes: z.int().optional().describe('Only for a content post.'),
    files: z.array(z.string()).describe('The path of a file post’s file.'),
    file: blogFile.optional(),
    images: z.array(z.string()).describe('Paths. Add `?w=480`, `960` or `1600` for WebP.'),
    imageSize: z.enum(IMAGE_SIZES),
    link: z.string().describe('Empty unless this is a link post.'),
    createdAt: z.iso.datetime(),
    updatedAt: z.iso.datetime(),
    published: z.boolean(),
    publishedAt: z.iso.datetime().optional().describe('When it was first published.'),
    author: z.object({ id: z.string(), name: z.string() }).optional(),
  })
  .meta({ id: 'Blog' });
export type Blog = z.output<typeof blog>;

const success = z.literal(true);

export const blogReply = z.object({ success, data: blog }).meta({ id: 'BlogReply' });

export const savedBlogReply = z
  .object({ success, message: z.string(), data: blog })
  .meta({ id: 'SavedBlogReply' });

export const blogPage = z.object({ data: z.array(blog), total: z.int() }).meta({ id: 'BlogPage' });
export type BlogPage = z.output<typeof blogPage>;

export const panelBlogPage = z
  .object({
    success,
    data: z.object({ blogs: z.array(blog), totalPages: z.int(), total: z.int() }),
  })
  .meta({ id: 'PanelBlogPage' });

export const blogPreview = z.object({ html: z.string() }).meta({ id: 'BlogPreview' });
