import Fastify from 'fastify';
import { addBlog, addPublishedBlog } from '../../../test/sample-blogs';
import { addEvent } from '../../../test/sample-events';
import { publish } from '../../../test/sample-modules';
import { useTestSite } from '../../../test/test-site';
import { signAccessToken } from '../../accounts/auth/access-tokens';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { installBuiltins } from '../../registry/versions/install-builtins';
import { addressesOf, answerReads } from './answer-reads';

const t = useTestSite();
let admin;
beforeAll(async () => {
  await installBuiltins(t.site, INSTALL_DIR);
  admin = await t.newAccount('admin');
});

const readsIn = (page) => JSON.parse(/id="foyer-boot">(.*?)<\/script>/.exec(page)[1]).reads;
const readsOf = async (url) => readsIn((await t.app.inject(url)).body);

async function release(name, route) {
  const routes = [{ path: `/${name}`, component: './page.tsx', access: 'anyone', ...route }];
  expect((await publish(admin, { name, manifest: { routes } }, 'as=release')).status).toBe(201);
}

test('the landing page carries what its reads answer now, and text stays text', async () => {
  await readsOf('/');
  const title = '</script><b>Talks</b>';
  await addEvent(admin, { title });
  await addPublishedBlog(admin);

  const { body } = await t.app.inject('/');
  const reads = readsIn(body);
  expect(body).not.toContain('<b>');
  expect(reads['/api/events/closestEvent']).toMatchObject({ title });
  expect(Object.keys(reads)).toHaveLength(3);
  for (const [url, reply] of Object.entries(reads)) {
    expect(reply).toEqual((await t.app.inject(url)).json());
  }
});

test('a page holds no meeting link or draft, even for an admin', async () => {
  const meetingLink = 'https://meet.example.com/secret-room';
  const event = await addEvent(admin, { eventType: 'online', meetingLink });
  const draft = await addBlog(admin, { title: 'A secret draft' });
  const [link, post] = [`/api/events/${event.id}`, `/api/blogs/blogById/${draft.id}`];
  await release('secrets', { reads: [link, post, '/api/user/count'] });
  const session = await t.site.db.read.selectFrom('sessions').select('id').executeTakeFirst();
  const headers = { authorization: `Bearer ${signAccessToken(t.site, session.id)}` };
  expect((await t.app.inject({ url: link, headers })).body).toContain(meetingLink);

  for (const url of ['/secrets', `/events/${event.id}`]) {
    const { body } = await t.app.inject({ url, headers });
    expect(Object.keys(readsIn(body))).toEqual([link]);
    expect(body).not.toMatch(/secret.(room|draft)/);
  }
});

test('only the API is read, and a parameter stays one value', async () => {
  const others = ['/offline.json', '/api/../offline.json', '/strays/a', '/api/nowhere'];
  const reads = [...others, '/api/events/count/all?note=:note'];
  await release('strays', { path: '/strays/:note', reads });
  expect(Object.keys(await readsOf('/strays/a&eventType=online'))).toEqual([
    '/api/events/count/all?note=a%26eventType%3Donline',
  ]);
});

test.each([
  ['', '/api/events/all/1/1?status=all'],
  ['?page=2&filter=open', '/api/events/all/2/1?type=open&status=open'],
  ['?page=..&filter=a%26b', '/api/events/all/1/1?status=all'],
])('a list’s read follows the page and filter of "%s"', (query, address) => {
  const reads = ['/api/events/all/{page}/1?type={filter}&status={filter=all}'];
  expect(addressesOf({ route: { reads }, params: {} }, new URLSearchParams(query))).toEqual([
    address,
  ]);
});

test('a page carries six reads at most', async () => {
  const reads = [1, 2, 3, 4, 5, 6, 7].map((page) => `/api/events/all/${page}/1`);
  await release('many', { reads });
  expect(Object.keys(await readsOf('/many'))).toEqual(reads.slice(0, 6));
});

test('a guarded page and the page stored for offline use carry none', async () => {
  await release('guarded', { access: ['admin'], reads: ['/api/events/closestEvent'] });
  expect(await readsOf('/guarded')).toBeUndefined();
  expect(readsIn((await t.app.inject('/offline.json')).json().page)).toBeUndefined();
});

test('a read that hangs, fails or is too large is left out, and the rest are the visitor’s', async () => {
  const reads = ['/api/hangs', '/api/fails', '/api/large', '/api/text', '/api/address'];
  const app = Fastify()
    .get('/api/hangs', () => new Promise(() => {}))
    .get('/api/fails', () => Promise.reject(new Error('Broken')))
    .get('/api/large', () => ['x'.repeat(70_000)])
    .get('/api/text', () => 'Not JSON')
    .get('/api/address', ({ ip }) => ({ ip }))
    .get('/', (request) => answerReads(request, reads));

  const reply = await app.inject({ url: '/', remoteAddress: '192.0.2.7' });
  expect(reply.json()).toEqual({ '/api/address': { ip: '192.0.2.7' } });
});
