import { publishedPost, withPictures } from '@foyer-club/shared/internal/samples';
import { withListParams } from '@foyer-club/shared/internal/rules';
import type { Blog } from '@foyer-club/shared';
import { failureReply, renderPage, type Replies } from '@foyer-club/shared/testing';
import { act, fireEvent, screen, within } from '@testing-library/react';
import declaration from '../../module.config';
import BlogsPage from './blogs-page';

const LIST = 'GET /blogs/published';
const pageOf = (post: Partial<Blog>, total = 1) => ({ data: [publishedPost(post)], total });
const open = (replies: Replies) => renderPage(<BlogsPage />, { url: '/blogs', replies });
const words = (count: number) => Array.from({ length: count }, (_, at) => `w${at + 1}`).join(' ');
const ofWords = (count: number) => ({ text: words(count), content: `<p>${words(count)}</p>` });

afterEach(() => jest.useRealTimers());

test('a visitor turns the page, and a new filter starts at page 1', async () => {
  const { user, calls } = open({
    [`${LIST}?page=1&limit=3`]: pageOf({}, 4),
    [`${LIST}?page=2&limit=3`]: pageOf({ title: 'Fourth' }, 4),
    [`${LIST}?page=1&limit=3&type=file`]: { data: [], total: 0 },
  });
  await user.click(await screen.findByRole('button', { name: 'Next' }));
  expect(await screen.findByText('Fourth')).toBeVisible();
  await user.selectOptions(screen.getByLabelText('Filter Blogs:'), 'File');
  expect(await screen.findByText('No blog posts found matching your criteria.')).toBeVisible();
  const [read] = declaration.routes.find(({ path }) => path === '/blogs').reads;
  expect(withListParams(read, new URLSearchParams())).toBe(calls[0].line.replace('GET ', '/api'));
});

test.each([
  ['The first post is on its way', { data: [], total: 0 }],
  ['Error fetching blogs: Check your connection.', new Error('Offline')],
  ['File data missing.', pageOf({ blogType: 'file' })],
  ['Link is missing.', pageOf({ blogType: 'link' })],
  ['No images available for this post.', pageOf(withPictures(0))],
])('the list says "%s"', async (message, reply) => {
  open({ [LIST]: reply });
  expect(await screen.findByText(message)).toBeVisible();
});

test('a post of 100 words is shown whole', async () => {
  open({ [LIST]: pageOf(ofWords(100)) });
  expect(await screen.findByText(words(100))).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Show More' })).toBeNull();
});

test('a longer post is cut, and unfolds to its very end', async () => {
  const { user } = open({
    [LIST]: pageOf(ofWords(101)),
    'GET /blogs/blogById/b1': { success: true, data: publishedPost(ofWords(500)) },
  });
  await user.click(await screen.findByRole('button', { name: 'Show More' }));
  expect(await screen.findByText(words(500))).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Show Less' }));
  expect(screen.getByText(`${words(100)}...`)).toBeVisible();
});

test('a post that cannot unfold says so', async () => {
  const { user } = open({
    [LIST]: pageOf(ofWords(101)),
    'GET /blogs/blogById/b1': failureReply(500),
  });
  await user.click(await screen.findByRole('button', { name: 'Show More' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to load blog');
});

test.each([
  ['square', [1, 2, 2, 3]],
  ['sixByNine', [1, 1, 1, 2]],
] as const)('%s pictures stand %j abreast as the window widens', async (imageSize, counts) => {
  open({ [LIST]: pageOf({ ...withPictures(5), imageSize }) });
  const slider = within(await screen.findByRole('group', { name: 'Soldering 101' }));
  const shown = [767, 768, 1023, 1024].map((width) => {
    window.innerWidth = width;
    fireEvent.resize(window);
    return slider.getAllByRole('img').length;
  });
  expect(shown).toEqual(counts);
});

test('the slider moves every four seconds', async () => {
  jest.useFakeTimers();
  open({ [LIST]: pageOf(withPictures(4)) });
  await screen.findByText('1 / 4');
  act(() => jest.advanceTimersByTime(3500));
  expect(screen.getByText('1 / 4')).toBeVisible();
  act(() => jest.advanceTimersByTime(500));
  expect(screen.getByText('2 / 4')).toBeVisible();
});

test('a picture opens in a preview, which the backdrop or its button closes', async () => {
  const { user } = open({ [LIST]: pageOf(withPictures(1)) });
  const picture = await screen.findByRole('button', { name: 'Soldering 101, image 1 of 1' });
  await user.click(picture);
  await user.click(screen.getByRole('dialog'));
  expect(screen.queryByRole('dialog')).toBeNull();
  await user.click(picture);
  await user.click(screen.getByRole('button', { name: 'Close' }));
  expect(screen.queryByRole('dialog')).toBeNull();
});
