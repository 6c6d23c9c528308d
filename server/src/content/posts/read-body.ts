import { IMAGE_SIZES, isWebAddress, type BlogType } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { refuse } from '../refusals';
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

interface Draft {
  form: BlogChanges;
  materials: Materials;
  before: Omit<BlogBody, 'blogType'>;
  isEdit: boolean;
}

function readContent({ form, materials, before, isEdit }: Draft): Partial<BlogBody> {
  const source = form.content ?? before.source;
  if (!source.trim()) throw refuse('post_content_required', { isEdit }).at('content');
  const { content, text, opening, openingText, hasMore, wordCount } = materials.rendered ?? before;
  return { source, content, text, opening, openingText, hasMore, wordCount };
}

function readLink({ form, before, isEdit }: Draft): Partial<BlogBody> {
  const link = form.link ?? before.link;
  if (isWebAddress(link)) return { link };
  throw refuse(link ? 'post_link_invalid' : 'post_link_required', { isEdit }).at('link');
}

function readFile({ materials, before, isEdit }: Draft): Partial<BlogBody> {
  const { storedFile, fileName, fileSize } = materials.file ?? before;
  if (!storedFile) throw refuse('post_file_required', { isEdit }).at('file');
  return { storedFile, fileName, fileSize };
}

function keptPictures({ form, materials, before }: Draft): string[] {
  const own = picturesOf(before);
  if (!form.existingImages) return materials.pictures.length > 0 ? [] : own;
  return [...new Set(form.existingImages)].map((path) => {
    const name = own.find((picture) => picturePath(picture) === path);
    if (name) return name;
    throw refuse('post_image_unknown').at('existingImages');
  });
}

function readPictures(draft: Draft): Partial<BlogBody> {
  const { form, materials, before, isEdit } = draft;
  const imageSize = IMAGE_SIZES.find((size) => size === (form.imageSize ?? before.imageSize));
  if (!imageSize) throw refuse('post_image_size_invalid', { isEdit }).at('imageSize');

  const names = [...keptPictures(draft), ...materials.pictures];
  if (names.length === 0) throw refuse('post_images_required').at('images');
  if (names.length > LIMITS.blogImages) throw refuse('post_too_many_images').at('images');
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
  const draft = { form, materials, before: before ?? EMPTY, isEdit: before !== undefined };
  return { ...EMPTY, ...READERS[blogType](draft), blogType };
}
