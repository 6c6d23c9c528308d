import {
  addBlog,
  blogForm,
  filePost,
  imagesPost,
  pictureFile,
  storedUploads,
} from '../../../test/sample-blogs';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let member: Account;
beforeAll(async () => {
  member = await t.newAccount('member');
});

test('a member writes a post, which starts unpublished and keeps its source', async () => {
  const { status, body } = await member.post(
    '/blogs/create',
    blogForm({ content: '**Hi**\r\nall' }),
  );
  expect([status, body.message]).toEqual([201, 'Blog created successfully!']);
  expect(body.data).toMatchObject({
    _id: body.data.id,
    source: '**Hi**\nall',
    content: '<p dir="auto"><strong>Hi</strong><br />all</p>',
    text: 'Hi\nall',
    readingMinutes: 1,
    published: false,
    createdAt: '2027-02-01T12:00:00.000Z',
    author: { id: member.id, name: member.name },
  });
});

test('the preview is what saving stores', async () => {
  const content = '# Title\n\n<p onclick="go()">Text</p>';
  const { body } = await member.post('/blogs/preview', { content });
  expect(body.html).toBe('<h1 dir="auto">Title</h1>\n<p dir="auto">Text</p>');
  expect((await addBlog(member, { content })).content).toBe(body.html);
});

test('a post keeps only what its own type uses', async () => {
  const others = { ...(await imagesPost(1)), ...filePost() };
  const before = await storedUploads(t);
  const post = await addBlog(member, {
    ...others,
    blogType: 'link',
    link: ' https://example.com/a ',
  });
  expect(post).toMatchObject({ link: 'https://example.com/a', content: '', images: [], files: [] });
  expect(post.readingMinutes).toBeUndefined();
  expect(await storedUploads(t)).toEqual(before);
});

test('pictures of every format keep their order, and come in smaller sizes', async () => {
  const images = await Promise.all((['png', 'jpeg', 'gif', 'webp'] as const).map(pictureFile));
  const post = await addBlog(member, { blogType: 'images', imageSize: 'sixByNine', images });
  expect(post.imageSize).toBe('sixByNine');
  const types = [];
  for (const path of [...post.images, `${post.images[0]}?w=480`]) {
    types.push((await t.app.inject(path)).headers['content-type']);
  }
  expect(types).toEqual(['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/webp']);
});

test('a post may have 500,000 characters of any script', async () => {
  const post = await addBlog(member, { content: '漢字漢字 '.repeat(100_000) });
  expect([post.source.length, post.readingMinutes]).toEqual([500_000, 500]);
}, 30_000);

const withPictures = async (...more: File[]) => ({
  ...(await imagesPost(0)),
  images: [await pictureFile(), ...more],
});

test.each([
  ['blogType', 'Blog type is required', () => ({ blogType: '' })],
  ['blogType', 'Invalid blog type selected', () => ({ blogType: 'video' })],
  ['title', 'Blog title is required', () => ({ ...filePost(), title: ' ' })],
  ['title', 'Title must be 200 characters or less', () => ({ title: 'a'.repeat(201) })],
  ['description', 'Blog description is required', () => ({ description: undefined })],
  [
    'description',
    'Description must be 2000 characters or less',
    () => ({ description: 'a'.repeat(2001) }),
  ],
  ['content', 'Content is required for Content Blog', () => ({ content: ' \n' })],
  [
    'content',
    'Content must be 500,000 characters or less',
    () => ({ content: 'a'.repeat(500_001) }),
  ],
  ['link', 'A valid URL is required for Link Blog', () => ({ blogType: 'link' })],
  ['link', 'Must be a valid URL', () => ({ blogType: 'link', link: 'javascript:alert(1)' })],
  ['link', 'Link must be 2000 characters or less', () => ({ link: 'a'.repeat(2001) })],
  ['file', 'A file is required for File Blog', () => ({ blogType: 'file' })],
  ['file', 'The file is empty.', () => filePost('empty.txt', '')],
  [
    'imageSize',
    'Select a valid image size',
    async () => ({ ...(await imagesPost(1)), imageSize: 'wide' }),
  ],
  ['images', 'At least one image is required for Images Blog', () => imagesPost(0)],
  ['images', 'Maximum 10 images allowed', () => imagesPost(11)],
  [
    'images',
    'logo.png: This file is in SVG format. Upload a PNG, JPG, GIF or WEBP image.',
    () => withPictures(new File(['<svg onload="go()"/>'], 'logo.png')),
  ],
  [
    'images',
    'The image is larger than 20 MB.',
    () => withPictures(new File([Buffer.alloc(20 * 2 ** 20 + 1)], 'huge.png')),
  ],
])('a bad %s is refused, leaving no file: %s', async (field, message, fields) => {
  const before = await storedUploads(t);
  const { body } = await member.post('/blogs/create', blogForm(await fields()));
  expect(body).toEqual({
    success: false,
    message,
    code: expect.any(String),
    errors: { [field]: message },
  });
  expect(await storedUploads(t)).toEqual(before);
});

test('far too many pictures are refused in the same words', async () => {
  const { body } = await member.post('/blogs/create', blogForm(await imagesPost(15)));
  expect(body.message).toBe('Maximum 10 images allowed');
});
