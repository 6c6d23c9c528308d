import { publishedPost, withPictures } from '@foyer-club/shared/internal/samples';
import type { Blog } from '@foyer-club/shared';
import type { Role } from '@foyer-club/shared/rules';
import { failureReply, renderPage, type Call, type Replies } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import ReaderPage from './reader-page';

const found = (changes?: Partial<Blog>) => ({ success: true, data: publishedPost(changes) });
const withFile = (file: object) =>
  ({ blogType: 'file', file: { url: '/uploads/f', ...file } }) as Partial<Blog>;

function open(post: Replies[string], role?: Role, latest: Blog[] = []) {
  const replies = {
    'GET /blogs/blogById/b1': post,
    'GET /blogs/published': { data: latest, total: latest.length },
  };
  return renderPage(<ReaderPage />, { path: '/blog/:id', url: '/blog/b1', replies, role });
}

test('a visitor reads a post, and is offered the others', async () => {
  open(found({ readingMinutes: 2 }), undefined, [
    publishedPost(),
    publishedPost({ id: 'b2', title: 'Two' }),
  ]);
  expect(screen.getByRole('main')).toBeEmptyDOMElement();
  expect(await screen.findByRole('heading', { level: 1, name: 'Soldering 101' })).toBeVisible();
  for (const text of ['September 2, 2026', '2 min read', 'Sara'])
    expect(screen.getByText(text)).toBeVisible();
  expect(screen.getByText('pad').tagName).toBe('B');
  expect(screen.getByRole('link', { name: 'Back to all blogs' })).toHaveAttribute('href', '/');
  expect(document.title).toBe('Soldering 101 · CTRL');
  expect(await screen.findByRole('heading', { level: 3 })).toHaveTextContent('Two');
});

test.each<[string, Partial<Blog>]>([
  ['Content Blog', {}],
  ['5 min read', {}],
  ['Unknown date', { createdAt: undefined }],
  ['pad', { blogType: 'poll' as never }],
  ['About this file', withFile({})],
  ['Download File', withFile({})],
  ['Unknown size', withFile({})],
  ['Unknown type', withFile({})],
  ['1023.00 KB', withFile({ size: 1023 * 1024 })],
  ['1.00 MB', withFile({ size: 1024 * 1024 })],
  ['No images available for this post.', withPictures(0)],
  ['example.com', { blogType: 'link', link: 'https://example.com/a' }],
])('the reader shows "%s"', async (text, changes) => {
  open(found(changes));
  expect(await screen.findByText(text)).toBeVisible();
});

test('a thumbnail shows its picture', async () => {
  const { user } = open(found(withPictures(3)));
  await user.click(await screen.findByRole('button', { name: 'Show image 3' }));
  expect(screen.getByText('3 / 3')).toBeVisible();
});

test('a lone picture has no thumbnail', async () => {
  open(found(withPictures(1)));
  await screen.findByText('1 / 1');
  expect(screen.getAllByRole('img')).toHaveLength(1);
});

const draft = ({ headers }: Call) =>
  headers.has('authorization') ? found({ published: false }) : failureReply(404);

test('its author reads an unpublished post, marked as a draft', async () => {
  open(draft, 'member');
  expect(await screen.findByText('Draft.')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Copy Link' })).toBeNull();
});

test.each([draft, { success: true }])(
  'a post that is not there leads to the list',
  async (reply) => {
    const { user } = open(reply);
    expect(await screen.findByRole('heading', { name: 'Blog Not Found' })).toBeVisible();
    expect(
      screen.getByText("The blog post you're looking for doesn't exist or has been removed."),
    ).toBeVisible();
    await user.click(screen.getByRole('button', { name: 'Return to Blog List' }));
    expect(location.pathname).toBe('/blogs');
  },
);

test.each([
  ['Failed to fetch blog details', { success: false }],
  ['The database is busy.', failureReply(500, 'The database is busy.')],
  ['Failed to load blog', new Error('Offline')],
])('"%s" is on the page and in a toast', async (message, reply) => {
  open(reply);
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(screen.getByRole('heading', { name: 'Error' })).toBeVisible();
  expect(screen.getByRole('main')).toHaveTextContent(`${message}Return to Blog List`);
});

test('an address without an id leads home', () => {
  renderPage(<ReaderPage />, { path: '/blog', url: '/blog' });
  expect(location.pathname).toBe('/');
});

test('a link post is dated by its publication, and has no reading time', async () => {
  const publishedAt = '2026-12-24T12:00:00.000Z';
  open(found({ blogType: 'link', link: 'https://example.com/a', publishedAt }));
  expect(await screen.findByText('December 24, 2026')).toBeVisible();
  expect(screen.queryByText(/min read/)).toBeNull();
});
