import type { Blog } from '../../src/api/generated-types';

/** An unpublished content post by the member whom `renderPage` signs in. */
export function samplePost(fields: Partial<Blog> = {}): Blog {
  const { id = 'p1' } = fields;
  return {
    _id: id,
    id,
    title: 'Sample post',
    description: 'A summary',
    blogType: 'content',
    content: '<p><strong>Hello</strong></p>',
    source: '**Hello**',
    text: 'Hello',
    files: [],
    images: [],
    createdAt: '2020-01-01T00:00:00Z',
    updatedAt: '2020-01-01T00:00:00Z',
    imageSize: 'square',
    link: '',
    published: false,
    author: { id: 'member-id', name: 'Sample member' },
    ...fields,
  };
}

/** A post as a visitor gets it. */
export function publishedPost(fields: Partial<Blog> = {}): Blog {
  return samplePost({
    id: 'b1',
    title: 'Soldering 101',
    description: 'Notes from the workshop.',
    content: '<p>Heat the <b>pad</b> first.</p>',
    source: undefined,
    text: 'Heat the pad first.',
    createdAt: '2026-09-01T22:00:00.000Z',
    updatedAt: '2026-09-01T22:00:00.000Z',
    published: true,
    author: { id: 'member-id', name: 'Sara' },
    ...fields,
  });
}

/** What makes a sample post one of `count` pictures. */
export function withPictures(count: number): Partial<Blog> {
  const images = Array.from({ length: count }, (_, index) => `/uploads/blogImages/${index}.jpg`);
  return { blogType: 'images', images };
}

export const listOf = (blogs: Blog[], totalPages = 1) => ({
  success: true,
  data: { blogs, totalPages },
});

export const pictures = (count: number) =>
  Array.from({ length: count }, (_, index) => new File(['picture'], `${index + 1}.png`));
