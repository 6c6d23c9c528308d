import {
  BLOG_MESSAGES,
  IMAGE_SIZES,
  isWebAddress,
  type BlogType,
} from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { Refusal } from '../../core/refusal';
import type { BlogChanges } from './blog-form';
import { picturePath, picturesOf } from './blog-pictures';
import type { BlogBody } from './tables';
import type { Materials } from './with-materials';

const EMPTY: Omit<BlogBody, 'blogType'> = {
  source: '',
  content: '',
  text: '',
  opening: '',
  openingText: '',
  hasMore: 0,
  wordCount: 0,
  link: '',
  images: '[]',
  imageSize: 'square',
  storedFile: null,
  fileName: '',
  fileSize: 0,
};

type Messages = Record<keyof typeof BLOG_MESSAGES.edit, string>;

interface Draft {
  form: BlogChanges;
  materials: Materials;
  before: Omit<BlogBody, 'blogType'>;
  messages: Messages;
}

function readContent({ form, materials, before, messages }: Draft): Partial<BlogBody> {
  const source = form.content ?? before.source;
  if (!source.trim()) throw Refusal.ofField('content', messages.contentRequired);
  const { content, text, opening, openingText, hasMore, wordCount } = materials.rendered ?? before;
  return { source, content, text, opening, openingText, hasMore, wordCount };
}

function readLink({ form, before, messages }: Draft): Partial<BlogBody> {
  const link = form.link ?? before.link;
  if (isWebAddress(link)) return { link };
  throw Refusal.ofField('link', link ? messages.linkInvalid : messages.linkRequired);
}

function readFile({ materials, before, messages }: Draft): Partial<BlogBody> {
  const { storedFile, fileName, fileSize } = materials.file ?? before;
  if (!storedFile) throw Refusal.ofField('file', messages.fileRequired);
  return { storedFile, fileName, fileSize };
}

function keptPictures({ form, materials, before }: Draft): string[] {
  const own = picturesOf(before);
  if (!form.existingImages) return materials.pictures.length > 0 ? [] : own;
  return [...new Set(form.existingImages)].map((path) => {
    const name = own.find((picture) => picturePath(picture) === path);
    if (name) return name;
    throw Refusal.ofField('existingImages', 'An image to keep is not one of this post’s images.');
  });
}

function readPictures(draft: Draft): Partial<BlogBody> {
  const { form, materials, before, messages } = draft;
  const imageSize = IMAGE_SIZES.find((size) => size === (form.imageSize ?? before.imageSize));
  if (!imageSize) throw Refusal.ofField('imageSize', messages.imageSizeInvalid);

  const names = [...keptPictures(draft), ...materials.pictures];
  if (names.length === 0) throw Refusal.ofField('images', BLOG_MESSAGES.imagesRequired);
  if (names.length > LIMITS.blogImages)
    throw Refusal.ofField('images', BLOG_MESSAGES.tooManyImages);
  return { imageSize, images: JSON.stringify(names) };
}

const READERS = { content: readContent, link: readLink, file: readFile, images: readPictures };

/** What a post holds once a form is applied: its own type's data, and none of any other's. */
export function readBody(
  blogType: BlogType,
  form: BlogChanges,
  materials: Materials,
  before?: BlogBody,
): BlogBody {
  const messages = before ? BLOG_MESSAGES.edit : BLOG_MESSAGES;
  const draft = { form, materials, before: before ?? EMPTY, messages };
  return { ...EMPTY, ...READERS[blogType](draft), blogType };
}
