import { samplePost } from '@foyer-club/shared/internal/samples';
import { renderPage } from '@foyer-club/shared/testing';
import { cleanup, screen, waitFor } from '@testing-library/react';
import { deleteDrafts, enter } from '../../test/editor';
import AddBlogPage from '../editor/add-blog-page';
import { valuesOf } from '../editor/blog-values';
import { applyDraft, changesOf } from './draft-changes';

const RESTORED = 'Your unsent draft was restored.';

async function visit(role: 'member' | 'admin' = 'member') {
  cleanup();
  const replies = { 'POST /blogs/create': { success: true } };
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
