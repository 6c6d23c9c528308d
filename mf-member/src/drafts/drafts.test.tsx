import { listOf, samplePost } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { BroadcastChannel } from 'node:worker_threads';
import { deleteDrafts, enter, PREVIEW } from '../../test/editor';
import AddBlogPage from '../editor/add-blog-page';
import { valuesOf } from '../editor/blog-values';
import AllBlogsPage from '../list/all-blogs-page';
import { applyDraft, changesOf } from './draft-changes';
import { readDrafts } from './draft-store';

const RESTORED = 'Your unsent draft was restored.';

async function visit(role: 'member' | 'admin' = 'member', more = {}) {
  cleanup();
  const replies = { ...PREVIEW, 'POST /blogs/create': { success: true }, ...more };
  const page = renderPage(<AddBlogPage />, { role, url: `/${role}/addBlog`, replies });
  await screen.findByLabelText('Title');
  return page;
}

async function startPost() {
  await visit();
  await enter({ Title: 'Notes', Description: 'Short', 'Blog Type': 'link' });
  await enter({ Link: 'https://example.com' });
  await screen.findByText('Draft kept on this device');
}

function expectNoDraft() {
  expect(screen.getByLabelText('Title')).toHaveValue('');
  expect(screen.queryByText(RESTORED)).toBeNull();
}

beforeEach(() => {
  // The test browser's own delivers nothing.
  jest.spyOn(window, 'BroadcastChannel').mockImplementation((name) => new BroadcastChannel(name));
});

afterEach(async () => {
  jest.restoreAllMocks();
  await deleteDrafts();
});

test('a draft comes back for its writer only, until it is sent', async () => {
  await startPost();
  await visit('admin');
  expectNoDraft();

  const { user } = await visit();
  expect(screen.getByText(RESTORED)).toBeVisible();
  expect(screen.getByLabelText('Link')).toHaveValue('https://example.com');
  await user.click(screen.getByText('Create Blog Post'));
  await waitFor(() => expect(location.pathname).toBe('/member/allBlogs'));

  await visit();
  expectNoDraft();
});

test('a draft can be discarded', async () => {
  await startPost();
  const { user } = await visit();
  await user.click(screen.getByText('Discard draft'));
  await user.click(screen.getByText('Yes, discard'));
  await waitFor(expectNoDraft);

  await visit();
  expectNoDraft();
});

test('a writer is warned when the browser has no room for the draft', async () => {
  jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await visit();
  await enter({ Title: 'Notes' });
  expect(await screen.findByText(/could not keep your draft/)).toBeVisible();
});

test('a draft does not undo what somebody else has changed since', () => {
  const before = valuesOf(samplePost({ blogType: 'images', images: ['/a', '/b', '/c'] }));
  const draft = changesOf({ ...before, title: 'Mine', existingImages: ['/a', '/b'] }, before);
  const since = { ...before, description: 'Theirs', existingImages: ['/b', '/c'] };

  expect(applyDraft(since, draft)).toMatchObject({
    title: 'Mine',
    description: 'Theirs',
    existingImages: ['/b'],
  });
});

const kept = async (field = 'title') =>
  (await readDrafts('member-id')).map(({ changes }) => changes[field]);

test('a restored draft is sent under the key of the try whose reply was lost', async () => {
  await startPost();
  const keys = [];
  const create = ({ headers }) => (keys.push(headers.get('idempotency-key')), new Error('Lost'));
  for (const title of ['Notes', 'Notes', 'Better notes']) {
    const { user } = await visit('member', { 'POST /blogs/create': create });
    await enter({ Title: title });
    await user.click(screen.getByText('Create Blog Post'));
    await screen.findByText(/unexpected error/);
    await waitFor(async () => expect(await kept()).toEqual([title]));
  }
  expect(keys).toEqual([expect.any(String), keys[0], keys[0]]);
});

test('what a change of type cleared can be had back after a reload', async () => {
  await visit();
  await enter({ Content: 'An hour of work', 'Blog Type': 'link', Link: 'https://example.com' });
  await enter({ 'Blog Type': 'content' });
  await waitFor(async () => expect((await kept('cleared'))[0]).toHaveLength(2));

  const { user } = await visit();
  const offer = screen.getByText('Changing the type cleared the content.').parentElement;
  await user.click(within(offer).getByText('Undo'));
  expect(screen.getByLabelText('Content')).toHaveValue('An hour of work');
});

test('a post that is sent from a second tab leaves the first tab’s draft', async () => {
  await startPost();
  const replies = { 'POST /blogs/create': { success: true } };
  const { user } = renderPage(<AddBlogPage />, { role: 'member', url: '/member/addBlog', replies });
  await screen.findByText(RESTORED);
  fireEvent.change(screen.getAllByLabelText('Title')[1], { target: { value: 'Another' } });
  await waitFor(async () => expect((await kept()).sort()).toEqual(['Another', 'Notes']));
  await user.click(screen.getAllByText('Create Blog Post')[1]);
  await waitFor(() => expect(location.pathname).toBe('/member/allBlogs'));
  await waitFor(async () => expect(await kept()).toEqual(['Notes']));

  await visit();
  expect(screen.getByLabelText('Title')).toHaveValue('Notes');
});

describe('a draft of an edit', () => {
  const post = samplePost({ source: 'Old words' });
  async function edit(found: object, update?: object) {
    cleanup();
    const replies = {
      ...PREVIEW,
      'GET /blogs/all/1/9': listOf([]),
      'GET /blogs/blogById/p1': found,
      'POST /blogs/update/p1': update,
    };
    const url = '/member/allBlogs?edit=p1';
    return { replies, ...renderPage(<AllBlogsPage />, { role: 'member', url, replies }) };
  }

  test('says so when the post is newer', async () => {
    await edit({ data: post });
    await enter({ Content: 'My words' });
    await screen.findByText('Draft kept on this device');
    await edit({ data: { ...post, source: 'Their words' } });
    expect(await screen.findByText(/the post has been changed since/)).toBeVisible();
  });

  test('is sent with the text that it was written from, however often it is reopened', async () => {
    await edit({ data: post });
    await enter({ Content: 'My words' });
    await screen.findByText('Draft kept on this device');
    const newer = { data: { ...post, source: 'Their words', title: 'Their title' } };
    await edit(newer);
    await enter({ Content: 'More of my words' });
    await waitFor(async () => expect(await kept('content')).toEqual(['More of my words']));

    const { user, calls } = await edit(newer, failureReply(400, 'Refused'));
    await user.click(await screen.findByText('Save Changes'));
    await screen.findByText('Refused');
    const { body } = calls.find(({ line }) => line.includes('update'));
    expect(JSON.parse(body.get('base'))).toMatchObject({
      source: 'Old words',
      title: 'Their title',
    });
  });

  test('is the same call again when the reply is lost after a clash was answered', async () => {
    const clashes = [{ key: 'k', label: 'Content', mine: 'My words', theirs: 'Their words' }];
    const review = { clashes, consequences: [] };
    const answers = [
      Response.json({ code: 'edit_clash', review }, { status: 409 }),
      new Error('Lost'),
      {},
    ];
    const { user, calls } = await edit({ data: post }, () => answers.shift());
    await enter({ Content: 'My words' });
    await user.click(screen.getByText('Save Changes'));
    await user.click(await screen.findByText('Yours'));
    await user.click(screen.getByText('Save'));
    await screen.findByText(/may have gone through/);
    await user.click(screen.getByText('Save Changes'));
    await waitFor(() => expect(screen.queryByText('Edit Blog')).toBeNull());

    const [, lost, again] = calls
      .filter(({ line }) => line.includes('update'))
      .map(({ headers, body }) => [headers.get('idempotency-key'), ...body]);
    expect(again).toEqual(lost);
  });

  test('can become a new post when its own is deleted', async () => {
    const gone = failureReply(404, 'Blog not found');
    const { user, replies } = await edit({ data: post }, gone);
    await enter({ Content: 'My words' });
    await screen.findByText('Draft kept on this device');
    replies['GET /blogs/blogById/p1'] = gone;
    await user.click(screen.getByText('Save Changes'));
    await screen.findByText(/This post has been deleted/);

    const adding = await visit('member', { 'GET /blogs/blogById/p1': gone });
    await adding.user.click(await screen.findByText('Open draft'));
    await screen.findByText(RESTORED);
    expect(screen.getByLabelText('Title')).toHaveValue(post.title);
    expect(screen.getByLabelText('Content')).toHaveValue('My words');
  });
});
