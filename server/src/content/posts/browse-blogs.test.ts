import { addBlog, addPublishedBlog } from '../../../test/sample-blogs';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite({}, { perTest: true });
let member: Account;
beforeEach(async () => {
  member = await t.newAccount('member');
});

const titles = (posts) => posts.map(({ title }) => title).join('');

test('only its author and admins can open an unpublished post, or see a source', async () => {
  const { id } = await addBlog(member);
  const readers = [member, await t.newAccount('admin'), await t.newAccount('member'), t.visitor];
  const read = () => Promise.all(readers.map((reader) => reader.get(`/blogs/blogById/${id}`)));
  expect((await read()).map(({ status }) => status)).toEqual([200, 200, 404, 404]);

  await member.put(`/blogs/publish/${id}`);
  expect((await read()).map(({ body }) => 'source' in body.data)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('publishing toggles without a body, and can be repeated safely with one', async () => {
  const { id } = await addBlog(member);
  const states = [];
  for (const body of [
    undefined,
    undefined,
    { published: true },
    { published: true },
    { published: false },
  ]) {
    states.push((await member.put(`/blogs/publish/${id}`, body)).body.data.published);
  }
  expect(states).toEqual([true, false, true, true, false]);
});

test('visitors page through published posts, and members through all, latest first', async () => {
  for (const title of 'ABCDE') {
    t.clock.advance(1000);
    const link = title === 'B' && { blogType: 'link', link: 'https://example.com' };
    await (title === 'D' ? addBlog : addPublishedBlog)(member, { title, ...link });
  }
  const published = async (query: string) => {
    const { body } = await t.visitor.get(`/blogs/published?${query}`);
    return [titles(body.data), body.total];
  };
  expect(await published('page=&limit=&type=')).toEqual(['ECBA', 4]);
  expect(await published('page=1&type=all')).toEqual(['ECB', 4]);
  expect(await published('page=2&limit=2')).toEqual(['BA', 4]);
  expect(await published('type=link')).toEqual(['B', 1]);

  const other = await t.newAccount('member');
  const { data } = (await other.get('/blogs/all/1/3?type=content&sort=latest')).body;
  expect([titles(data.blogs), data.totalPages]).toEqual(['EDC', 2]);
  expect(data.blogs[0].source).toBe('Hello, club.');
  expect((await other.get('/blogs/all/1/9?type=file')).body.data).toEqual({
    blogs: [],
    total: 0,
    totalPages: 1,
  });
});

test('a list refuses an unknown type and too large a page', async () => {
  const refusal = async (query: string) =>
    (await t.visitor.get(`/blogs/published?${query}`)).body.message;
  expect(await refusal('type=video')).toBe('Invalid blog type selected');
  expect(await refusal('limit=101')).toBe('The page size must be 100 or less.');
});

test('a list carries the opening of a long post, and the reader all of it', async () => {
  const { id } = await addPublishedBlog(member, { content: 'word '.repeat(1000) });
  const [listed] = (await t.visitor.get('/blogs/published')).body.data;
  expect(listed).toMatchObject({ truncated: true, readingMinutes: 5 });
  expect(listed.source).toBeUndefined();
  expect(listed.text.split(' ')).toHaveLength(300);
  const { data } = (await t.visitor.get(`/blogs/blogById/${id}`)).body;
  expect([data.truncated, data.text.split(' ').length]).toEqual([false, 1000]);
});

test('a post outlives its author’s account', async () => {
  const { id } = await addPublishedBlog(member);
  const admin = await t.newAccount('admin');
  expect((await admin.delete(`/user/${member.id}`)).status).toBe(200);
  const { data } = (await t.visitor.get(`/blogs/blogById/${id}`)).body;
  expect([data.title, data.author]).toEqual(['Sample post', undefined]);
});
