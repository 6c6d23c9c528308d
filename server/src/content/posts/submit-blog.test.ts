import { useTestSite } from '../../../test/test-site';
import { submitBlog } from './submit-blog';

const t = useTestSite();

const post = { blogType: 'content', title: 'Notes', description: 'A sample.', content: 'Words.' };
const idOf = async (author, draftId) => {
  const { status, body } = await author.post('/blogs/create', { ...post, draftId });
  expect(status).toBe(201);
  return body.data.id;
};

test('a draft that is sent twice at once makes one post', async () => {
  const author = await t.newAccount('member');
  const [first, second] = await Promise.all([idOf(author, 'draft'), idOf(author, 'draft')]);
  expect(second).toBe(first);
});

test('another writer’s draft id, or none, makes another post', async () => {
  const [one, other] = await t.newAccounts(2, 'member');
  const ids = [
    await idOf(one, 'same'),
    await idOf(other, 'same'),
    await idOf(one),
    await idOf(one),
  ];
  expect(new Set(ids).size).toBe(4);
});

test('a draft that is sent again before its first try is saved is not dropped', async () => {
  const author = await t.newAccount('member');
  const send = (content) => submitBlog(t.site, author, { ...post, content, draftId: 'edited' });

  const [first, later] = await Promise.all([send('First words.'), send('Later words.')]);
  expect([first.source, later.source]).toEqual(['First words.', 'Later words.']);
  expect(later.id).toBe(first.id);
});
