import { randomBytes } from 'node:crypto';
import { parse } from 'content-disposition';
import { addBlog, blogForm, filePost, storedUploads } from '../../../test/sample-blogs';
import { useTestSite, type Account } from '../../../test/test-site';

const FIFTY_MB = 50 * 2 ** 20;

const t = useTestSite();
let member: Account;
beforeAll(async () => {
  member = await t.newAccount('member');
});

test.each([
  ['page.html', 'text/html'],
  ['drawing.svg', 'image/svg+xml'],
  ['script.js', 'text/javascript'],
])('%s can be saved, but never run as part of the site', async (name, type) => {
  const content = '<script>go()</script>';
  const { file, files } = await addBlog(member, filePost(name, content));
  expect(file).toEqual({ name, type, size: content.length, url: files[0] });
  expect(file.url).toMatch(/^\/uploads\/blogFiles\/[\da-f]{32}$/);

  const { headers, body } = await t.app.inject(file.url);
  expect(body).toBe(content);
  expect(headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': expect.stringMatching(/^attachment;/),
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; sandbox",
  });
});

test.each([
  ['ملخص الورشة.pdf', 'ملخص الورشة.pdf'],
  ['the "final" <b>; 100%.txt', 'the "final" <b>; 100%.txt'],
  ['two\r\nSet-Cookie: lines.txt', 'two Set-Cookie: lines.txt'],
  ['photo\u202Egnp.exe', 'photognp.exe'],
  [`${'a'.repeat(300)}.zip`, `${'a'.repeat(100)}…${'a'.repeat(95)}.zip`],
])('a file sent as %j downloads under its own name', async (sent, name) => {
  const { file } = await addBlog(member, filePost(sent));
  const header = String((await t.app.inject(file.url)).headers['content-disposition']);
  expect(header).toMatch(/^[ -~]+$/);
  expect([file.name, parse(header).parameters.filename]).toEqual([name, name]);
});

test('a file of 50 MB arrives whole, and one byte more is refused', async () => {
  const bytes = Buffer.alloc(FIFTY_MB + 1, randomBytes(1001));
  const { file } = await addBlog(member, filePost('big.zip', bytes.subarray(1)));
  expect((await t.app.inject(file.url)).rawPayload.equals(bytes.subarray(1))).toBe(true);

  const before = await storedUploads(t);
  const { status, body } = await member.post('/blogs/create', blogForm(filePost('big.zip', bytes)));
  expect([status, body.errors]).toEqual([413, { file: 'The file is larger than 50 MB.' }]);
  expect(await storedUploads(t)).toEqual(before);
}, 60_000);

test('an upload that is cut short is refused, and leaves nothing', async () => {
  const request = new Request('http://localhost', {
    method: 'POST',
    body: blogForm(filePost('a.zip', Buffer.alloc(200_000))),
  });
  const half = Buffer.from(await request.arrayBuffer()).subarray(0, 100_000);
  const before = await storedUploads(t);
  const { status } = await member.send(
    'POST',
    '/blogs/create',
    half,
    Object.fromEntries(request.headers),
  );
  expect(status).toBe(400);
  expect(await storedUploads(t)).toEqual(before);
});

test.each(['0'.repeat(32), '..%2F..%2Fsecret', '%00'])(
  'there is no file named %s',
  async (name) => {
    expect((await t.app.inject(`/uploads/blogFiles/${name}`)).statusCode).toBe(404);
  },
);
