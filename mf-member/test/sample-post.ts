import type { Blog } from '@foyer-club/shared';

/** A content post by the member whom `renderPage` signs in. */
export function samplePost(fields: object = {}) {
  return {
    _id: 'p1',
    id: 'p1',
    title: 'Sample post',
    description: 'A summary',
    blogType: 'content',
    content: '<p><strong>Hello</strong></p>',
    source: '**Hello**',
    text: 'Hello',
    files: [],
    images: [],
    createdAt: '2020-01-01T00:00:00Z',
    published: false,
    author: { id: 'member-id', name: 'Sample member' },
    ...fields,
  } as Blog;
}

export const listOf = (blogs: Blog[], totalPages = 1) => ({
  success: true,
  data: { blogs, totalPages },
});

export const pictures = (count: number) =>
  Array.from({ length: count }, (_, index) => new File(['picture'], `${index + 1}.png`));
