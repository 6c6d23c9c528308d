import { listOf, samplePost } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import AllBlogsPage from './all-blogs-page';

const LIST = 'GET /blogs/all/1/9';
const PUBLISH = 'PUT /blogs/publish/p1';
const DELETE = 'DELETE /blogs/blog/p1';

function open(more = {}, role: 'member' | 'admin' = 'member', search = '') {
  const replies = { [LIST]: listOf([samplePost()]), ...more };
  const url = `/${role}/allBlogs${search}`;
  return { replies, ...renderPage(<AllBlogsPage />, { role, url, replies }) };
}

test('a member turns pages, and a filter starts again from the first', async () => {
  const { user, calls } = open({
    [LIST]: listOf([samplePost()], 2),
    'GET /blogs/all/2/9': listOf([samplePost({ title: 'Older' })], 2),
    [`${LIST}?type=link&sort=latest`]: listOf([], 0),
  });
  expect(screen.getByRole('heading', { name: 'Blog Posts' })).toBeVisible();
  expect(screen.getByText('Loading blog posts...')).toBeVisible();
  await user.click(await screen.findByText('Next'));
  await screen.findByText('Older');
  expect(screen.getByText('Page 2 of 2')).toBeVisible();

  await user.selectOptions(screen.getByLabelText('Type'), 'Link');
  expect(await screen.findByText('No blog posts found matching your criteria.')).toBeVisible();
  expect(calls[0].line).toBe(`${LIST}?type=all&sort=latest`);
});

test('a page past the end turns to the last', async () => {
  open({ 'GET /blogs/all/4/9': listOf([]) }, 'member', '?page=4');
  expect(await screen.findByText('Sample post')).toBeVisible();
});

test.each([
  ['member', 1],
  ['admin', 2],
] as const)('a %s can act on %i of two posts, from their own panel', async (role, count) => {
  const theirs = samplePost({ id: 'p2', title: 'Theirs', author: { id: 'other', name: 'Omar' } });
  open({ [LIST]: listOf([samplePost(), theirs]) }, role);
  await screen.findByText('Theirs');
  for (const control of ['Published', 'Edit', 'Delete'])
    expect(screen.getAllByLabelText(control)).toHaveLength(count);
  expect(screen.getByText('Add New Blog')).toHaveAttribute('href', `/${role}/addBlog`);
});

test.each([
  [{ success: false }, 'Failed to fetch blogs. Unexpected response format.'],
  [failureReply(403, 'Not for you'), 'Not for you'],
  [new TypeError('Failed to fetch'), 'Failed to fetch'],
  [failureReply(500), 'Failed to load blog posts. Please try again later.'],
])('a list that fails says why, and can be tried again (%#)', async (reply, message) => {
  const { user, replies } = open({ [LIST]: reply });
  expect(await screen.findByText(`Error: ${message}`)).toBeVisible();
  expect(await screen.findByText(message)).toBeVisible();

  replies[LIST] = listOf([samplePost()]);
  await user.click(screen.getByText('Try again'));
  expect(await screen.findByText('Sample post')).toBeVisible();
});

test('the publish box waits for the server, and goes back if the call fails', async () => {
  let answer;
  const { user, calls, replies } = open({
    [PUBLISH]: () => new Promise((resolve) => (answer = resolve)),
  });
  const box = await screen.findByLabelText('Published');
  await user.click(box);
  expect(box).toBeDisabled();
  await waitFor(() => answer({ success: true, data: samplePost({ published: true }) }));
  await waitFor(() => expect(box).toBeEnabled());
  expect(box).toBeChecked();
  expect(calls[1].body).toEqual({ published: true });

  replies[PUBLISH] = failureReply(500);
  await user.click(box);
  expect(await screen.findByText('Failed to update publish status')).toBeVisible();
  await waitFor(() => expect(box).toBeEnabled());
  expect(box).toBeChecked();
});

test('deleting asks first, names a failure, and refreshes the list', async () => {
  const { user, replies } = open({ [DELETE]: failureReply(500) });
  await user.click(await screen.findByLabelText('Delete'));
  expect(screen.getByRole('dialog', { name: 'Confirm Deletion' })).toHaveTextContent(
    'Are you sure you want to delete this blog? This action cannot be undone.',
  );
  await user.click(screen.getByText('Delete'));
  expect(await screen.findByText('Failed to delete the blog.')).toBeVisible();

  replies[DELETE] = new TypeError('offline');
  await user.click(screen.getByText('Delete'));
  expect(await screen.findByText('An error occurred while deleting the blog.')).toBeVisible();

  Object.assign(replies, { [DELETE]: { success: true }, [LIST]: listOf([], 0) });
  await user.click(screen.getByText('Delete'));
  expect(await screen.findByText('Blog deleted successfully!')).toBeVisible();
  await waitFor(() => expect(screen.queryByText('Sample post')).toBeNull());
});
