import { publishData } from '../../../test/sample-records';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin, sara, board;

beforeAll(async () => {
  [admin, sara] = [await t.newAccount('admin'), await t.newAccount('user')];
  const moderated = { type: 'boolean', optional: true, write: ['admin'] } as const;
  board = await publishData(admin, {
    collections: {
      posts: {
        fields: {
          text: { type: 'text', max: 20 },
          secret: { type: 'text', max: 20, optional: true, read: ['owner'] },
          approved: moderated,
          hidden: moderated,
        },
        read: ['anyone'],
        create: ['user'],
        update: ['owner', 'admin'],
        readWhen: { approved: true, hidden: false },
      },
    },
  });
});

const addPost = () => board.add(sara, 'posts', { text: 'Hello', secret: 'Mine' });
const patch = (caller, { id }, fields: object) => board.patch(caller, 'posts', id, fields);
const isPublic = async ({ id }) => (await t.visitor.get(board.path('posts', id))).status === 200;

test('an owner’s edit takes an approval back, and a moderator’s does not', async () => {
  const post = await addPost();
  await patch(admin, post, { approved: true });
  await patch(admin, post, { text: 'Tidied' });
  await patch(sara, post, {});
  expect(await isPublic(post)).toBe(true);

  expect((await patch(sara, post, { text: 'Rude' })).body.data).toEqual({ ...post, text: 'Rude' });
  expect(await isPublic(post)).toBe(false);
});

test('an owner’s edit undoes no objection', async () => {
  const post = await addPost();
  await patch(admin, post, { hidden: true, approved: false });
  const { body } = await patch(sara, post, { text: 'Again' });
  expect(body.data).toMatchObject({ hidden: true, approved: false });
});

test('`ifUnchanged` approves only what was read, as far as the reader can see', async () => {
  const post = await addPost();
  const read = async () => (await admin.get(board.path('posts', post.id))).body.data;
  const approve = (ifUnchanged: unknown) => patch(admin, post, { approved: true, ifUnchanged });

  const stale = await read();
  await patch(sara, post, { text: 'Rude' });
  expect(await approve(stale)).toMatchObject({ status: 409, body: { code: 'record_changed' } });
  expect(Object.keys((await approve(null)).body.errors)).toEqual(['ifUnchanged']);
  expect(await isPublic(post)).toBe(false);

  const fresh = await read();
  await patch(sara, post, { secret: 'Another' });
  expect([(await approve(fresh)).status, (await approve(fresh)).status]).toEqual([200, 200]);
  expect(await isPublic(post)).toBe(true);
});
