import mime from 'mime';
import { toIso } from '../../core/to-iso';
import { filePath } from './blog-files';
import { picturePath, picturesOf } from './blog-pictures';
import type { Blog } from './blog-replies';
import type { BlogRow } from './tables';

const WORDS_PER_MINUTE = 200;

/** A post as a query gives it: whole, or with its opening for `content` and `text`. */
export type FoundBlog = Omit<BlogRow, 'source' | 'opening' | 'openingText' | 'hasMore'> &
  Partial<Pick<BlogRow, 'source' | 'hasMore'>> & { authorName: string | null };

function presentFile({ storedFile, fileName, fileSize }: FoundBlog): Blog['file'] {
  if (!storedFile) return undefined;
  const type = mime.getType(fileName) ?? 'application/octet-stream';
  return { name: fileName, size: fileSize, type, url: filePath(storedFile) };
}

export function presentBlog(blog: FoundBlog): Blog {
  const { id, authorId, authorName } = blog;
  const file = presentFile(blog);
  const minutes = Math.max(1, Math.ceil(blog.wordCount / WORDS_PER_MINUTE));
  return {
    _id: id,
    id,
    title: blog.title,
    description: blog.description,
    blogType: blog.blogType,
    content: blog.content,
    text: blog.text,
    truncated: blog.hasMore === 1,
    source: blog.source,
    readingMinutes: blog.blogType === 'content' ? minutes : undefined,
    files: file ? [file.url] : [],
    file,
    images: picturesOf(blog).map(picturePath),
    imageSize: blog.imageSize,
    link: blog.link,
    createdAt: toIso(blog.createdAt),
    updatedAt: toIso(blog.updatedAt),
    published: blog.published === 1,
    publishedAt: blog.publishedAt === null ? undefined : toIso(blog.publishedAt),
    author: authorId && authorName ? { id: authorId, name: authorName } : undefined,
  };
}
