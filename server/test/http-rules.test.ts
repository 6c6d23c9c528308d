import { useTestSite } from './test-site';

const t = useTestSite({ LOG_LEVEL: 'silent' });

async function post(path, payload, type = 'application/json') {
  const headers = type ? { 'content-type': type } : {};
  const reply = await t.app.inject({ method: 'POST', url: `/api${path}`, payload, headers });
  return { status: reply.statusCode, body: reply.json() };
}

const failure = (status, message = expect.any(String)) => ({
  status,
  body: { success: false, message, code: expect.any(String) },
});

test.each([
  '',
  'application/json',
  'text/plain',
  'application/x-www-form-urlencoded',
  'multipart/form-data; boundary=x',
])('an empty POST is accepted with the content type %j', async (type) => {
  expect((await post('/auth/logOut', '', type)).status).toBe(200);
});

test('a bad form gets every field’s message, with the first as the summary', async () => {
  expect(await post('/auth/logIn', '')).toEqual({
    status: 400,
    body: {
      success: false,
      message: 'Email is required',
      code: 'invalid',
      errors: { email: 'Email is required', password: 'Password is required' },
    },
  });
});

test.each(['{"email":', '[]', 'null', '"text"', '{"__proto__":{"role":"admin"}}'])(
  'the body %s is a 400',
  async (payload) => expect(await post('/auth/logIn', payload)).toMatchObject(failure(400)),
);

test('a body that is not JSON is a 415, so another site’s form cannot log anybody in', async () => {
  expect(await post('/auth/logIn', 'email=a', 'application/x-www-form-urlencoded')).toEqual(
    failure(415, 'Send the body as application/json.'),
  );
});

test('a JSON body may be 1 MB and no more', async () => {
  expect((await post('/auth/logOut', '{}'.padEnd(1024 * 1024))).status).toBe(200);
  expect(await post('/auth/logOut', '{}'.padEnd(1024 * 1024 + 1))).toEqual(
    failure(413, 'The request body is larger than 1 MB.'),
  );
});

test('a body nested very deeply does not crash the request', async () => {
  const nested = '['.repeat(100_000) + ']'.repeat(100_000);
  expect((await post('/auth/logOut', nested)).status).toBeLessThan(500);
});

test('a NUL is refused in a body, a path and a query', async () => {
  const admin = await t.newAccount('admin');
  for (const reply of [
    await admin.put(`/user/${admin.id}`, { name: 'Sa\0ra' }),
    await admin.get('/user/a%00b'),
    await admin.get('/user/count?q=%00'),
  ]) {
    expect(reply).toMatchObject(failure(400, 'Text cannot hold a NUL character.'));
  }
});

test('an unknown or malformed API path fails in the usual shape, not as a page', async () => {
  expect(await t.visitor.get('/nothing')).toMatchObject(failure(404));
  expect(await t.visitor.get('/events/%E0%A4%A')).toMatchObject(failure(400));
});

test('routes match in any letter case', async () => {
  expect((await t.visitor.post('/AUTH/logout/')).status).toBe(200);
});

test('replies carry the security headers, and API replies are never cached', async () => {
  for (const path of ['/health', '/user/count', '/nothing']) {
    const { headers } = await t.visitor.get(path);
    expect(headers).toMatchObject({
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
    });
    expect(headers['content-security-policy'].split(';')).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "style-src 'self'",
      ]),
    );
    expect(headers).not.toHaveProperty('strict-transport-security');
  }
});

test('the API’s description names and summarises every call', async () => {
  const { paths } = (await t.visitor.get('/openapi.json')).body;
  const operations = Object.values(paths).flatMap(Object.values);
  const ids = new Set(operations.map(({ operationId }) => operationId));
  expect(ids).toContain('logIn');
  expect(ids.size).toBe(operations.length);
  expect(operations.filter(({ operationId, summary }) => !operationId || !summary)).toEqual([]);
});

describe('behind an HTTPS proxy', () => {
  const proxied = useTestSite({
    PUBLIC_URL: 'https://club.example.edu',
    TRUST_PROXY: '1',
    LOG_LEVEL: 'silent',
  });

  test('browsers are told to keep to HTTPS', async () => {
    const { headers } = await proxied.visitor.get('/health');
    expect(headers['strict-transport-security']).toMatch(/^max-age=\d+$/);
  });

  test('limits go by the address that the proxy saw', async () => {
    const body = { email: 'sara@example.edu', password: 'not the password' };
    const guessFrom = async (addresses) =>
      (await proxied.visitor.send('POST', '/auth/logIn', body, { 'x-forwarded-for': addresses }))
        .status;
    for (let guess = 0; guess < 10; guess += 1) await guessFrom('192.0.2.1');
    expect(await guessFrom('192.0.2.9, 192.0.2.1')).toBe(429);
    expect(await guessFrom('192.0.2.2')).toBe(401);
  });

  test('a crash is a 500 that keeps its cause to the log', async () => {
    await proxied.site.db.write((trx) => trx.schema.dropTable('outbox').execute());
    const reply = await proxied.visitor.post('/auth/forgotPassword', { email: 'a@example.edu' });
    expect(reply).toMatchObject(
      failure(500, 'Something went wrong on the server. Please try again.'),
    );
  });
});
