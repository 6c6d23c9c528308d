import { once } from 'node:events';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { json } from 'node:stream/consumers';
import Fastify from 'fastify';
import { defineRefusals } from '../refusals/define-refusals';
import { answerFailure } from './answer-failures';
import { tendConnections } from './connections';
import { acceptForms } from './multipart';

const { reason } = defineRefusals({ sample_too_large: [413, () => 'Too large.'] });

const app = Fastify().setErrorHandler(answerFailure);
let address: string;

beforeAll(async () => {
  tendConnections(app);
  await acceptForms(app, tmpdir(), {
    files: 2,
    fileBytes: 1000,
    tooLarge: reason('sample_too_large'),
  });
  app.post('/', async ({ body }) => body);
  app.post('/twice', async ({ body: { file } }) => `${await file.load()} ${await file.load()}`);
  address = await app.listen({ host: '127.0.0.1', port: 0 });
});
afterAll(() => app.close());

const headers = { 'content-type': 'multipart/form-data; boundary=x' };
const partHead = (name, filename?) =>
  `--x\r\ncontent-disposition: form-data; name="${name}"${filename === undefined ? '' : `; filename="${filename}"\r\ncontent-type: application/octet-stream`}\r\n\r\n`;
const part = (name, value, filename?) => `${partHead(name, filename)}${value}\r\n`;

async function post(body) {
  const response = await fetch(address, { method: 'POST', headers, body });
  return { status: response.status, body: await response.json() };
}

test('a form gives its text, repeated fields and files, but not an empty picker', async () => {
  const parts = [
    part('text', 'a\r\nب'),
    part('tag', '1'),
    part('tag', '2'),
    part('photo', 'x'.repeat(1000), 'صورة.png'),
    part('none', '', ''),
  ];
  expect((await post(`${parts.join('')}--x--`)).body).toEqual({
    text: 'a\nب',
    tag: ['1', '2'],
    photo: { field: 'photo', name: 'صورة.png', size: 1000, sender: '' },
  });
});

test.each([
  ['too many files', `${part('a', '1', 'a').repeat(3)}--x--`, 413, 'Send at most 2 files.'],
  ['too many fields', `${part('a', '1').repeat(51)}--x--`, 413, 'Send at most 50 fields.'],
  [
    'too much text',
    `${part('a', 'x'.repeat(524_300)).repeat(2)}--x--`,
    413,
    'The form’s text is larger than 1 MB.',
  ],
  ['a huge file', `${part('a', 'x'.repeat(5_000_000), 'a')}--x--`, 413, 'Too large.'],
  ['no ending', part('a', '1', 'a'), 400, 'The form was cut short or is not valid multipart data.'],
  ['no parts', 'hello', 400, 'The form was cut short or is not valid multipart data.'],
])('a form with %s is refused with the cause', async (_, body, status, message) => {
  expect(await post(body)).toMatchObject({ status, body: { message } });
});

test('a file of unknown length is refused as it passes the limit, before it ends', async () => {
  const upload = request(address, { method: 'POST', headers });
  upload.write(partHead('photo', 'a.png') + 'x'.repeat(2000));
  const [response] = await once(upload, 'response');
  expect(await json(response)).toMatchObject({ errors: { photo: 'Too large.' } });
  upload.destroy();
});

test('a file can be read again, for work that was interrupted', async () => {
  const body = `${part('file', 'abc', 'a.txt')}--x--`;
  const response = await fetch(`${address}/twice`, { method: 'POST', headers, body });
  expect(await response.text()).toBe('abc abc');
});
