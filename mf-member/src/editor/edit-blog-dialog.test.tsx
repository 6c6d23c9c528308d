import { listOf, pictures, samplePost } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { deleteDrafts, enter, expectProblem, IMAGES, PREVIEW } from '../../test/editor';
import AllBlogsPage from '../list/all-blogs-page';

function edit(fields = {}, more = {}) {
  const post = samplePost(fields);
  const replies = {
    ...PREVIEW,
    'GET /blogs/all/1/9': () => listOf([{ ...post, source: 'cut short' }]),
    'GET /blogs/blogById/p1': { success: true, data: post },
    'POST /blogs/update/p1': ({ body }) => {
      post.title = body.get('title');
      return { success: true };
    },
    ...more,
  };
  const url = '/member/allBlogs?edit=p1';
  const page = renderPage(<AllBlogsPage />, { role: 'member', url, replies });
  return { ...page, sent: () => page.calls.find(({ line }) => line.includes('update'))!.body };
}

afterEach(deleteDrafts);

test('an author edits the whole text as typed, and the list follows', async () => {
  const { user, sent } = edit();
  await enter({ Title: 'Renamed' });
  expect(screen.getByRole('dialog', { name: 'Edit Blog' })).toBeVisible();
  expect(screen.getByLabelText('Content')).toHaveValue('**Hello**');
  await user.click(screen.getByText('Save Changes'));

  expect(await screen.findByText('Blog updated!')).toBeVisible();
  expect(await screen.findByText('Renamed')).toBeVisible();
  await waitFor(() => expect(screen.queryByText('Edit Blog')).toBeNull());
  expect([...sent().keys()]).toEqual(['title', 'base', 'agreed']);
});

test('emptied fields are named in the words of the edit form', async () => {
  edit();
  await enter({ Title: '', Description: '', Content: '' });
  await expectProblem('Title', 'Title is required');
  await expectProblem('Description', 'Description is required');
  await expectProblem('Content', 'Content is required');
  await enter({ 'Blog Type': 'file', File: [] });
  await expectProblem('File', 'File is required');
  await enter({ 'Blog Type': 'link', Link: '' });
  await expectProblem('Link', 'Link is required');
  await enter({ Link: 'example' });
  await expectProblem('Link', 'Invalid URL format');
});

test('a picture post without a size asks for one', async () => {
  edit({ blogType: 'images', images: ['/a.png'] });
  await enter({ 'Image Size': '' });
  await expectProblem('Image Size', 'Image size is required');
});

test('kept and new pictures count together towards ten', async () => {
  const images = ['/a.png', '/b.png'];
  const { user, sent } = edit({ blogType: 'images', imageSize: 'square', images });
  await enter({ [IMAGES]: pictures(9) });
  expect(await screen.findByText('Max 10 images allowed')).toBeVisible();
  expect(screen.getByText('2 image(s) selected')).toBeVisible();

  await user.click(screen.getByLabelText('Remove image 1'));
  await enter({ [IMAGES]: pictures(9) });
  await user.click(screen.getByText('Save Changes'));
  await screen.findByText('Blog updated!');
  expect(sent().getAll('existingImages')).toEqual(['/b.png']);
  expect(sent().getAll('images')).toHaveLength(9);
  expect(JSON.parse(sent().get('base')).images).toEqual(images);
});

test('a file post keeps its file unless another is chosen', async () => {
  const { user, sent } = edit({ blogType: 'file', file: { name: 'notes.pdf', url: '/x' } });
  await user.click(await screen.findByText('Save Changes'));
  await screen.findByText('Blog updated!');
  expect(sent().has('file')).toBe(false);
});

test('changes outlast a failed save and a click beside the dialog', async () => {
  const { user } = edit({}, { 'POST /blogs/update/p1': new TypeError('offline') });
  await enter({ Title: 'Renamed' });
  await user.click(screen.getByText('Save Changes'));
  expect(await screen.findByText('Error updating blog')).toBeVisible();

  await user.click(screen.getByRole('dialog'));
  expect(await screen.findByText(/Your changes are kept as a draft/)).toBeVisible();
  await user.click(screen.getByLabelText('Edit'));
  await waitFor(() => expect(screen.getByLabelText('Title')).toHaveValue('Renamed'));
  expect(screen.getByText('Your unsent draft was restored.')).toBeVisible();
});

test.each([
  [failureReply(404, 'Blog not found'), 'Blog not found'],
  [new TypeError('offline'), 'Failed to load blog'],
  [{ data: samplePost({ author: { id: 'other' } }) }, /Only its author or an admin/],
])('a post that cannot be edited says why (%#)', async (reply, message) => {
  edit({}, { 'GET /blogs/blogById/p1': reply });
  expect(await screen.findByText(message)).toBeVisible();
  expect(screen.queryByText('Save Changes')).toBeNull();
});
