import type { Blog } from '@foyer-club/shared';

/** The fields that belong to one type of post or another. */
export interface BlogBody {
  content: string;
  link: string;
  file: File | null;
  /** The name of the file that the post already has. */
  existingFile: string;
  imageSize: string;
  images: File[];
  /** The paths of the post's stored pictures that stay. */
  existingImages: string[];
}

export type ClearedBody = BlogBody & { blogType: string };

export interface BlogValues extends BlogBody {
  /** What changes of type have cleared, latest first. It is part of the draft, and is never sent. */
  cleared: ClearedBody[];
  blogType: string;
  title: string;
  description: string;
}

export const EMPTY_BODY: BlogBody = {
  content: '',
  link: '',
  file: null,
  existingFile: '',
  imageSize: 'square',
  images: [],
  existingImages: [],
};

export const NEW_POST: BlogValues = {
  ...EMPTY_BODY,
  cleared: [],
  blogType: 'content',
  title: '',
  description: '',
};

export function valuesOf(post: Blog): BlogValues {
  return {
    ...EMPTY_BODY,
    cleared: [],
    blogType: post.blogType,
    title: post.title,
    description: post.description,
    content: post.source ?? post.content,
    link: post.link ?? '',
    existingFile: post.file?.name ?? '',
    imageSize: post.imageSize ?? (post.blogType === 'images' ? '' : EMPTY_BODY.imageSize),
    existingImages: post.images ?? [],
  };
}

export function countImages({ images, existingImages }: BlogBody): number {
  return images.length + existingImages.length;
}

export function hasBody(body: BlogBody): boolean {
  return Boolean(body.content || body.link || body.file || body.existingFile || countImages(body));
}

export function hasNewFiles({ file, images }: BlogBody): boolean {
  return file !== null || images.length > 0;
}

export type BlogForm = Omit<BlogValues, keyof BlogBody | 'cleared'> &
  Partial<Omit<BlogBody, 'existingFile'>>;

/** What the server is sent: the common fields, and those of the post's type. */
export function formOf(values: BlogValues): BlogForm {
  const { title, description, blogType, imageSize, content, link, file, existingImages, images } =
    values;
  return {
    title,
    description,
    blogType,
    imageSize,
    ...(blogType === 'content' && { content }),
    ...(blogType === 'link' && { link: link.trim() }),
    ...(blogType === 'file' && { file }),
    ...(blogType === 'images' && { existingImages, images }),
  };
}
