import type { Blog } from '@foyer-club/shared';

/** A post for tests. */
export function samplePost(changes: Partial<Blog> = {}): Blog {
  const id = changes.id ?? 'b1';
  return {
    _id: id,
    id,
    title: 'Soldering 101',
    description: 'Notes from the workshop.',
    blogType: 'content',
    content: '<p>Heat the <b>pad</b> first.</p>',
    text: 'Heat the pad first.',
    files: [],
    images: [],
    imageSize: 'square',
    link: '',
    createdAt: '2026-09-01T22:00:00.000Z',
    updatedAt: '2026-09-01T22:00:00.000Z',
    published: true,
    author: { id: 'member-id', name: 'Sara' },
    ...changes,
  };
}

/** What makes a sample post one of `count` pictures. */
export function withPictures(count: number): Partial<Blog> {
  const images = Array.from({ length: count }, (_, index) => `/uploads/blogImages/${index}.jpg`);
  return { blogType: 'images', images };
}
