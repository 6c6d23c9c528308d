import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import PostsSummary from './posts-summary';

function open(all, published) {
  const replies = { 'GET /blogs/all/1/1': all, 'GET /blogs/published': { total: published } };
  renderPage(<PostsSummary />, { role: 'admin', replies });
}

test.each([
  [5, 3, '2 drafts waiting · 3 published', 'Review Drafts'],
  [1, 0, '1 draft waiting · 0 published', 'Review Drafts'],
  [2, 2, 'No drafts waiting · 2 published', 'See Posts'],
  [0, 0, 'Nobody has written a post yet.', 'See Posts'],
])('with %i posts and %i published, an admin reads "%s"', async (total, published, text, name) => {
  open({ data: { total } }, published);
  expect(await screen.findByText(text)).toBeVisible();
  expect(screen.getByRole('link', { name })).toHaveAttribute('href', '/admin/allBlogs');
});

test('an admin can still write a post when the posts cannot be counted', async () => {
  open(new TypeError(), 0);
  expect(await screen.findByText('The posts could not be counted.')).toBeVisible();
  expect(screen.getByText('Write a Post')).toHaveAttribute('href', '/admin/addBlog');
});
