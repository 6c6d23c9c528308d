import { agreeing } from '../../../test/edits';
import {
  addBlog,
  filePost,
  formOf,
  imagesPost,
  pictureFile,
  storedUploads,
} from '../../../test/sample-blogs';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let member: Account, admin: Account;
beforeAll(async () => {
  [member, admin] = [await t.newAccount('member'), await t.newAccount('admin')];
});

const edit = (editor, post, fields) =>
  editor.post(`/blogs/update/${post.id}`, formOf({ ...fields, base: JSON.stringify(post) }));

test('a member’s description does not undo an admin’s content', async () => {
  const post = await addBlog(member);
  await edit(admin, post, { content: 'New text.' });
  const { data } = (await edit(member, post, { description: 'Mine', content: post.source })).body;
  expect(data).toMatchObject({ description: 'Mine', source: 'New text.', text: 'New text.' });
});

test('pictures that two editors add and remove all count', async () => {
  const post = await addBlog(member, await imagesPost(2));
  const adding = async (existingImages) => ({ existingImages, images: await pictureFile() });
  const theirs = (await edit(admin, post, await adding(post.images))).body.data.images;
  const { images } = (await edit(member, post, await adding([post.images[1]]))).body.data;
  expect(images).toEqual([post.images[1], theirs[2], expect.any(String)]);
});

test.each([
  ['mine', 'Mine'],
  ['theirs', 'Theirs'],
] as const)('two texts are a clash, and keeping %s keeps its HTML too', async (side, text) => {
  const post = await addBlog(member);
  await edit(admin, post, { content: 'Theirs' });
  const clash = await edit(member, post, { content: 'Mine' });
  expect(clash.body.review.clashes).toMatchObject([{ label: 'Content', theirs: 'Theirs' }]);
  const saved = await edit(member, post, { content: 'Mine', agreed: agreeing(clash, side) });
  expect(saved.body.data).toMatchObject({ source: text, text });
});

test('a change of type clashes with a change to the old body, whichever comes first', async () => {
  const link = { blogType: 'link', link: 'https://example.com/' };
  const text = { blogType: 'content', content: 'New text.' };
  for (const [theirs, mine] of [
    [link, text],
    [text, link],
  ]) {
    const post = await addBlog(member);
    expect((await edit(admin, post, theirs)).status).toBe(200);
    const agreed = agreeing(await edit(member, post, mine));
    expect((await edit(member, post, { ...mine, agreed })).body.data.blogType).toBe(mine.blogType);
  }
});

test('of two files, the one that is not kept is removed', async () => {
  const post = await addBlog(member, filePost());
  await edit(admin, post, filePost('theirs.pdf'));
  const files = await storedUploads(t);
  const clash = await edit(member, post, filePost('mine.pdf'));
  expect(clash.body.review.clashes).toMatchObject([{ mine: 'mine.pdf', theirs: 'theirs.pdf' }]);
  const saved = await edit(member, post, { ...filePost(), agreed: agreeing(clash, 'theirs') });
  expect([saved.body.data.file.name, await storedUploads(t)]).toEqual(['theirs.pdf', files]);
});
