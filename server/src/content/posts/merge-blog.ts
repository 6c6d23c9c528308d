import { isRecord, isSame } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { mergeEdit } from '../../core/edits/merge-edit';
import { filePath } from './blog-files';
import type { BlogChanges } from './blog-form';
import { picturePath, picturesOf } from './blog-pictures';
import type { BlogRow } from './tables';
import type { Materials } from './with-materials';

const BODY = ['blogType', 'content', 'link', 'imageSize', 'existingImages', 'file'] as const;

/** The parts of a post that was read, under the names of the form's fields. */
function asFields({
  source,
  images,
  file,
  ...rest
}: Record<string, unknown>): Record<string, unknown> {
  const renamed = {
    content: source,
    existingImages: images,
    file: isRecord(file) ? file.url : file,
  };
  return Object.fromEntries(
    Object.entries({ ...rest, ...renamed }).filter(([, value]) => value !== undefined),
  );
}

const nameType = (type: string): string =>
  ({
    content: t('content', { context: 'type of post' }),
    file: t('file', { context: 'type of post' }),
    images: t('images', { context: 'type of post' }),
    link: t('link', { context: 'type of post' }),
  })[type] ?? type;

const describeBody = (type = '', ...parts: (string | undefined)[]): string =>
  [t('A post of the type “{type}”', { type: nameType(type) }), ...parts].filter(Boolean).join('\n');

/** What a form changes in a locked post, given what others have saved since it was opened. */
export function mergeBlog(
  form: BlogChanges,
  materials: Materials,
  post: BlogRow,
): { changes: BlogChanges; used: Materials } {
  if (!form.base) return { changes: form, used: materials };

  const base = asFields(form.base);
  const saved = {
    ...post,
    content: post.source,
    existingImages: picturesOf(post).map(picturePath),
    file: post.storedFile && filePath(post.storedFile),
    body: describeBody(post.blogType, post.source, post.link, post.fileName),
  };
  const { title, description, blogType, content, link, imageSize, existingImages } = form;
  const common = { title, description, existingImages };
  const { agreed } = form;

  // Bodies of two types cannot be joined, so one of them stands whole.
  if (blogType && blogType !== post.blogType) {
    const isAsRead = BODY.every((name) => !(name in base) || isSame(base[name], saved[name]));
    const mine = describeBody(blogType, content, link, form.file?.name);
    const { body, ...merged } = mergeEdit(
      { base: { ...base, body: isAsRead ? saved.body : '' }, agreed },
      { ...common, body: mine },
      saved,
      { labels: new Map([['body', t('Blog Type')]]) },
    );
    if (body === mine) return { changes: { ...form, ...merged }, used: materials };
    return {
      changes: { title: merged.title, description: merged.description },
      used: { pictures: [] },
    };
  }

  const upload = materials.file?.storedFile;
  const show = (field: string, value: unknown): string | undefined => {
    if (field !== 'file') return undefined;
    return value === upload ? materials.file?.fileName : post.fileName;
  };
  const sent = { ...common, content, link, imageSize, file: upload };
  const { file, ...changes } = mergeEdit({ base, agreed }, sent, saved, { show });
  return {
    changes,
    used: {
      pictures: materials.pictures,
      rendered: changes.content === content ? materials.rendered : undefined,
      file: file === upload ? materials.file : undefined,
    },
  };
}
