import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const FOYER = join(__dirname, '../../../bin/foyer.js');

let cwd, server, env, answer;
beforeEach(async () => {
  cwd = await mkdtemp(join(tmpdir(), 'foyer-commands-'));
  server = createServer((request, response) => answer(response, request)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  env = { FOYER_URL: `http://127.0.0.1:${server.address().port}`, FOYER_TOKEN: 'sample-token' };
  answer = (response) => response.end('{ "modules": [] }');
});
afterEach(async () => {
  server.close();
  await rm(cwd, { recursive: true });
});

const run = (...args) =>
  promisify(execFile)(process.execPath, [FOYER, 'module', ...args], { cwd, env });

async function failureOf(...args) {
  const { code, stderr } = await run(...args).catch((failure) => failure);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^.+\n$/);
  return stderr;
}

test('a missing or malformed setting is named', async () => {
  env.FOYER_URL = 'club.example.edu';
  expect(await failureOf('list')).toContain('FOYER_URL must be an address');
  delete env.FOYER_TOKEN;
  expect(await failureOf('list')).toContain('FOYER_TOKEN is not set');
});

test('settings come from .env, unless the environment has them', async () => {
  await writeFile(join(cwd, '.env'), `FOYER_URL=${env.FOYER_URL}/\nFOYER_TOKEN=from-file`);
  answer = (response, { headers }) =>
    response.end(JSON.stringify({ modules: [{ name: headers.authorization, versions: [] }] }));

  env = {};
  expect((await run('list')).stdout).toContain('Bearer from-file');
  env = { FOYER_TOKEN: 'from-environment' };
  expect((await run('list')).stdout).toContain('Bearer from-environment');
});

test('the list says when the live version is not served', async () => {
  const versions = [{ version: '1', misfit: 'It imports a name that has gone.' }];
  const modules = [{ name: 'quiz', enabled: true, liveVersion: '1', versions }];
  answer = (response) => response.end(JSON.stringify({ modules }));
  expect((await run('list')).stdout).toMatch(/quiz +1 .*does not fit/);
});

test('crashes are printed with their place and stack, or as JSON', async () => {
  const crashes = [
    {
      message: 'Oops',
      version: '1',
      route: '/quiz',
      stack: ['a.ts:3:5'],
      count: 2,
      lastAt: 'noon',
    },
  ];
  answer = (response) => response.end(JSON.stringify({ modules: [], crashes }));
  expect((await run('crashes', 'quiz')).stdout).toBe(
    'Oops\n  version 1, on /quiz\n  2 times, last at noon\n    at a.ts:3:5\n',
  );
  expect(JSON.parse((await run('crashes', 'quiz', '--json')).stdout)).toEqual({ crashes });
});

test.each([
  [200, {}, '<h1>Parked</h1>', 'does not answer like a Foyer site'],
  [200, {}, '{ "message": "OK" }', 'does not answer like a Foyer site'],
  [404, {}, '{ "message": "Not Found" }', 'does not answer like a Foyer site'],
  [502, {}, 'Bad Gateway', 'is not working: it answered 502'],
  [301, { location: '/moved' }, '', 'redirects to /moved'],
  [401, {}, '{ "success": false, "message": "Revoked." }', 'FOYER_TOKEN was refused: Revoked.'],
])('an answer of %i %j %s is explained', async (status, headers, body, line) => {
  answer = (response) => response.writeHead(status, headers).end(body);
  expect(await failureOf('rollback', 'quiz')).toContain(line);
});

test('a site that is down is named, with the cause', async () => {
  await once(server.close(), 'close');
  expect(await failureOf('list')).toMatch(/Cannot reach http:\/\/127.*ECONNREFUSED/);
});

test('publish refuses bad options, and folders that it cannot build', async () => {
  expect(await failureOf('publish', '.', '--canary', '0')).toContain('from 1 to 100');
  expect(await failureOf('publish', '.', '--canary', '5', '--preview')).toContain('cannot be used');
  expect(await failureOf('publish', '.')).toContain('it has no module.config.ts');

  await writeFile(join(cwd, 'module.config.ts'), '');
  await writeFile(join(cwd, 'package.json'), '{}');
  expect(await failureOf('publish', '.')).toContain('no packed copy');
});

test('an upload whose reply is lost is sent again, and ends well', async () => {
  await writeFile(join(cwd, 'manifest.json'), '{ "name": "quiz", "version": "1" }');
  const unchanged = { success: false, code: 'version_unchanged', message: 'Already live.' };
  let uploads = 0;
  answer = (response, { method }) => {
    if (method === 'GET') response.end('{ "modules": [] }');
    else if (++uploads === 1) response.destroy();
    else response.writeHead(409).end(JSON.stringify(unchanged));
  };
  expect((await run('publish', '.')).stdout).toMatch(/Trying once more.\nquiz 1 is live.\n$/);
  expect(await failureOf('publish', '.')).toContain('Already live.');
  expect(uploads).toBe(3);
});

test('create refuses a bad name and a folder in use, and writes nothing', async () => {
  await writeFile(join(cwd, 'notes.txt'), 'mine');
  for (const name of ['Quiz', '../quiz', 'quiz-', 'q'.repeat(51)]) {
    expect(await failureOf('create', name)).toContain('cannot name a module');
  }
  expect(await failureOf('create', 'quiz', '.')).toContain('not an empty folder');
  expect(await failureOf('create', 'quiz', 'notes.txt')).toContain('not an empty folder');
  expect(await readdir(cwd)).toEqual(['notes.txt']);
});

test('in a checkout a new module goes to teams/, and never among the built-in ones', async () => {
  await mkdir(join(cwd, 'bin'));
  for (const file of ['nx.json', 'bin/foyer.js']) await writeFile(join(cwd, file), '');

  expect(await failureOf('create', 'quiz', 'mf-quiz')).toContain('built-in');
  await run('create', 'mf-quiz');
  const endpoints = await readFile(join(cwd, 'teams/mf-quiz/src/events-api.ts'), 'utf8');
  expect(endpoints).toContain('mfQuizNextEvents');
});

test('a module that is named like one of the scaffold’s texts has that text once', async () => {
  await run('create', 'ideas');
  const catalog = await readFile(join(cwd, 'ideas/locales/ar.po'), 'utf8');
  expect(catalog.match(/msgid "Ideas"\n.*/g)).toEqual(['msgid "Ideas"\nmsgstr "الأفكار"']);
});
