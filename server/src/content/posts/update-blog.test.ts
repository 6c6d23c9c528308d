import {
  addBlog,
  filePost,
  formOf,
  imagesPost,
  pictureFile,
  storedUploads,
  type BlogFields,
} from '../../../test/sample-blogs';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite({}, { perTest: true });
let member: Account;
beforeEach(async () => {
  member = await t.newAccount('member');
});

const edit = async ({ id }, fields: BlogFields) =>
  (await member.post(`/blogs/update/${id}`, formOf(fields))).body;

test('an edit changes what it sends, and leaves the rest', async () => {
  for (const fields of [{}, filePost(), await imagesPost(2)]) {
    const post = await addBlog(member, fields);
    t.clock.advance(1000);
    const updatedAt = new Date(t.clock.now()).toISOString();
    expect(await edit(post, { title: 'Renamed' })).toEqual({
      success: true,
      message: 'Blog updated!',
      data: { ...post, title: 'Renamed', updatedAt },
    });
  }
  expect(await storedUploads(t)).toHaveLength(3);
});

test('an author keeps, reorders, drops and adds pictures', async () => {
  const post = await addBlog(member, await imagesPost(3));
  const [first, , third] = post.images;
  const { data } = await edit(post, {
    existingImages: [third, first],
    images: await pictureFile('webp'),
  });
  expect(data.images).toEqual([third, first, expect.stringMatching(/\.webp$/)]);
  expect(await storedUploads(t)).toEqual([...data.images].sort());

  const replaced = await edit(post, { images: await pictureFile() });
  expect(replaced.data.images).toHaveLength(1);
  expect(await storedUploads(t)).toEqual(replaced.data.images);
});

test('a post cannot keep another post’s picture, nor more than ten, nor none', async () => {
  const [post, other] = [
    await addBlog(member, await imagesPost(2)),
    await addBlog(member, await imagesPost(1)),
  ];
  const before = await storedUploads(t);
  for (const existingImages of [other.images[0], '/uploads/blogImages/../../secret']) {
    expect((await edit(post, { existingImages, images: await pictureFile() })).errors).toEqual({
      existingImages: 'An image to keep is not one of this post’s images.',
    });
  }
  const eleven = await edit(post, { ...(await imagesPost(9)), existingImages: post.images });
  expect(eleven.message).toBe('Maximum 10 images allowed');
  expect((await edit(post, { existingImages: '' })).message).toMatch(/^At least one image/);
  expect(await storedUploads(t)).toEqual(before);
});

test('a file goes when it is replaced, and when its post changes type', async () => {
  const post = await addBlog(member, filePost('old.pdf'));
  const { data } = await edit(post, filePost('new.pdf'));
  expect(data.file.name).toBe('new.pdf');
  expect(await storedUploads(t)).toEqual(data.files);

  const gallery = await edit(post, await imagesPost(1));
  expect(await storedUploads(t)).toEqual(gallery.data.images);
  const article = await edit(post, { blogType: 'content', content: 'Words' });
  expect(article.data).toMatchObject({ text: 'Words', images: [], files: [] });
  expect(await storedUploads(t)).toEqual([]);
});

test('edits at the same moment leave exactly the files that the post names', async () => {
  const post = await addBlog(member, filePost());
  await Promise.all([
    edit(post, filePost()),
    edit(post, await imagesPost(1)),
    edit(post, filePost()),
  ]);
  const { data } = (await member.get(`/blogs/blogById/${post.id}`)).body;
  expect(await storedUploads(t)).toEqual([...data.files, ...data.images]);
});

test('a bad edit is refused in the edit form’s words, and changes nothing', async () => {
  const post = await addBlog(member);
  for (const [fields, message] of [
    [{ title: '' }, 'Title is required'],
    [{ description: '' }, 'Description is required'],
    [{ content: '' }, 'Content is required'],
    [{ blogType: 'link' }, 'Link is required'],
    [{ blogType: 'link', link: 'example' }, 'Invalid URL format'],
    [{ blogType: 'file' }, 'File is required'],
    [{ ...(await imagesPost(1)), imageSize: '' }, 'Image size is required'],
  ] as const) {
    expect((await edit(post, fields)).message).toBe(message);
  }
  expect((await member.get(`/blogs/blogById/${post.id}`)).body.data).toEqual(post);
});

test('deleting a post removes its files, and a second try finds nothing', async () => {
  for (const fields of [filePost(), await imagesPost(2)]) {
    const { id } = await addBlog(member, fields);
    expect((await member.delete(`/blogs/blog/${id}`)).body.message).toBe(
      'Blog deleted successfully!',
    );
    expect((await member.delete(`/blogs/blog/${id}`)).status).toBe(404);
  }
  expect(await storedUploads(t)).toEqual([]);
  expect((await member.delete('/blogs/blog/%00')).status).toBe(404);
});
