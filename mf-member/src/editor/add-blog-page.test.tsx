import { pictures } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { deleteDrafts, enter, expectProblem, IMAGES, PREVIEW } from '../../test/editor';
import { writeDraft } from '../drafts/draft-store';
import AddBlogPage from './add-blog-page';

const HEAD = { Title: 'ليلة البرمجة', Description: 'A summary' };
const submitButton = () => screen.getByText('Create Blog Post');

function open(reply: object = { success: true }, role: 'member' | 'admin' = 'member', more = {}) {
  const replies = { ...PREVIEW, 'POST /blogs/create': reply, ...more };
  const page = renderPage(<AddBlogPage />, { role, url: `/${role}/addBlog`, replies });
  return { ...page, sent: () => page.calls.find(({ line }) => line.endsWith('create'))!.body };
}

function sized(name: string, megabytes: number) {
  return Object.defineProperty(new File(['x'], name), 'size', { value: megabytes * 2 ** 20 });
}

afterEach(deleteDrafts);

test.each(['member', 'admin'] as const)('a %s posts, and stays in their panel', async (role) => {
  const { user, sent } = open(undefined, role);
  await enter({ ...HEAD, Content: '# Hi' });
  expect(await screen.findByText('~# Hi')).toBeVisible();
  await user.click(submitButton());

  expect(await screen.findByText('Blog created successfully!')).toBeVisible();
  await waitFor(() => expect(location.pathname).toBe(`/${role}/allBlogs`));
  expect(Object.fromEntries(sent())).toEqual({
    title: HEAD.Title,
    description: 'A summary',
    blogType: 'content',
    imageSize: 'square',
    content: '# Hi',
  });
});

test('each field that is left empty says so, and the post cannot be sent', async () => {
  open();
  await screen.findByText('Still to finish: title, description, content');
  expect(screen.getByRole('heading', { name: 'Add New Blog Post' })).toBeVisible();
  expect(submitButton()).toBeDisabled();

  await enter({ Title: ' ', Description: '', Content: '' });
  await expectProblem('Title', 'Blog title is required');
  await expectProblem('Description', 'Blog description is required');
  await expectProblem('Content', 'Content is required for Content Blog');
  await enter({ 'Blog Type': 'file', File: [] });
  await expectProblem('File', 'A file is required for File Blog');
  await enter({ 'Blog Type': 'images', [IMAGES]: [] });
  await expectProblem(IMAGES, 'At least one image is required for Images Blog');
  await enter({ 'Blog Type': 'link', Link: '' });
  await expectProblem('Link', 'A valid URL is required for Link Blog');
  await enter({ Link: 'javascript:alert(1)' });
  await expectProblem('Link', 'Must be a valid URL');
});

test('what is too long or too large is named before anything is uploaded', async () => {
  open();
  await enter({ Title: 'x'.repeat(5000), Description: 'x'.repeat(50_000) });
  await expectProblem('Title', 'characters');
  await expectProblem('Description', 'characters');
  await enter({ Content: 'x'.repeat(500_001) });
  await expectProblem('Content', 'characters');
  await enter({ 'Blog Type': 'file', File: [sized('film.mp4', 51)] });
  await expectProblem('File', '50 MB');
  await enter({ File: [sized('blank.txt', 0)] });
  await expectProblem('File', 'The file is empty.');
  await enter({ 'Blog Type': 'link', Link: `https://example.com/${'x'.repeat(2000)}` });
  await expectProblem('Link', 'characters');
  await enter({ 'Blog Type': 'images', [IMAGES]: [sized('poster.png', 21)] });
  await expectProblem(IMAGES, 'poster.png');
  await expectProblem(IMAGES, '20 MB');
});

test.each([
  [{ blogType: '' }, 'Blog Type', 'Blog type is required'],
  [{ blogType: 'video' }, 'Blog Type', 'Invalid blog type selected'],
  [{ blogType: 'images', imageSize: 'wide' }, 'Image Size', 'Select a valid image size'],
])('a draft holding %j is not sent', async (draft, label, message) => {
  // Where release 0.2.0 kept it.
  await writeDraft('member-id/new', draft);
  const { user } = open();
  await user.click(await screen.findByLabelText(label));
  await user.tab();
  await expectProblem(label, message);
});

test('changing the type clears the other fields and their messages, and can be undone', async () => {
  const { user } = open();
  await enter({ Title: '', Content: 'An hour of work' });
  await expectProblem('Title', 'Blog title is required');

  await enter({ 'Blog Type': 'link' });
  expect(screen.getByLabelText('Title')).toBeValid();
  await enter({ 'Blog Type': 'content' });
  expect(screen.getByLabelText('Content')).toHaveValue('');

  await user.click(screen.getByText('Undo'));
  expect(screen.getByLabelText('Content')).toHaveValue('An hour of work');
});

test('eleven pictures are one too many, and the upload of ten shows its progress', async () => {
  let answer;
  const { user, sent } = open(() => new Promise((resolve) => (answer = resolve)));
  await enter({
    ...HEAD,
    'Blog Type': 'images',
    'Image Size': 'sixByNine',
    [IMAGES]: pictures(11),
  });
  expect(screen.getByLabelText('Image Size')).toHaveDisplayValue('Portrait (16:9)');
  expect(await screen.findByText('You can upload a maximum of 10 images.')).toBeVisible();
  await expectProblem(IMAGES, 'Maximum 10 images allowed');
  expect(submitButton()).toBeDisabled();

  await user.click(screen.getByLabelText('Remove 1.png'));
  expect(screen.getByText('10 image(s) selected')).toBeVisible();
  await user.click(submitButton());
  expect(await screen.findByText('Uploading 50%')).toBeVisible();
  expect(screen.getByText('Creating Blog...')).toBeDisabled();

  await waitFor(() => answer({ success: true }));
  await waitFor(() => expect(location.pathname).toBe('/member/allBlogs'));
  expect(sent().get('imageSize')).toBe('sixByNine');
  expect(sent().getAll('images')).toHaveLength(10);
  expect(sent().get('images').name).toBe('2.png');
});

test.each([
  [new TypeError('offline'), 'An unexpected error occurred while creating the blog.'],
  [failureReply(400, 'No room', { file: 'No room' }), 'No room'],
])('a failed upload keeps the form (%#)', async (reply, message) => {
  const { user } = open(reply);
  await enter({ ...HEAD, 'Blog Type': 'file', File: [new File(['x'], 'notes.pdf')] });
  await user.click(submitButton());

  expect(await screen.findByText(message)).toBeVisible();
  expect(screen.getByText('notes.pdf')).toBeVisible();
  expect(screen.getByLabelText('Title')).toHaveValue(HEAD.Title);
});

test('a preview that fails says so', async () => {
  open(undefined, 'member', { 'POST /blogs/preview': new TypeError('offline') });
  await enter({ Content: 'Hi' });
  await screen.findByText('The preview is out of date. The site cannot be reached.');
});
