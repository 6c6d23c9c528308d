import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { samplePicture } from './sample-events';
import type { Account, TestSite } from './test-site';

type Value = string | Blob | undefined;
export type BlogFields = Record<string, Value | Value[]>;

/** A multipart body in which a list is a repeated field. */
export function formOf(fields: BlogFields) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value !== undefined) form.append(name, value);
  }
  return form;
}

/** The Add Blog form, filled in for a content post. */
export const blogForm = (fields: BlogFields = {}) =>
  formOf({
    blogType: 'content',
    title: 'Sample post',
    description: 'A short summary.',
    content: 'Hello, club.',
    ...fields,
  });

export const pictureFile = async (format: 'png' | 'jpeg' | 'gif' | 'webp' = 'png') =>
  new File([await samplePicture().toFormat(format).toBuffer()], `picture.${format}`);

export const imagesPost = async (count: number) => ({
  blogType: 'images',
  imageSize: 'square',
  images: Array(count).fill(await pictureFile()),
});

export const filePost = (name = 'notes.pdf', content: string | Buffer = 'Sample notes') => ({
  blogType: 'file',
  file: new File([content], name),
});

export async function addBlog(author: Account, fields: BlogFields = {}) {
  const { status, body } = await author.post('/blogs/create', blogForm(fields));
  if (status !== 201) throw new Error(`The sample post was refused: ${body.message}`);
  return body.data;
}

export async function addPublishedBlog(author: Account, fields: BlogFields = {}) {
  const { id } = await addBlog(author, fields);
  return (await author.put(`/blogs/publish/${id}`)).body.data;
}

/** Every upload in the data folder, finished or not, with a picture and its copies as one. */
export async function storedUploads({ site }: TestSite) {
  const entries = await readdir(site.settings.DATA_DIR, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).slice(site.settings.DATA_DIR.length))
    .filter((path) => path.includes('upload'))
    .map((path) => path.replaceAll('\\', '/').replace(/\.\d+\.webp$/, ''));
  return [...new Set(paths)].sort();
}
