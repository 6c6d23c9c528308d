import { inspect } from 'node:util';
import fc from 'fast-check';
import { signAccessToken } from '../../src/accounts/auth/access-tokens';
import { knownCodes } from '../../src/core/refusals/wording';
import { RULES } from '../permissions';
import { useTestSite } from '../test-site';
import { draftOf, encode, type Draft } from './draft';
import { faultsOf } from './faults';
import { setScene } from './outside-api';

const SEED = Number(process.env.MALFORMED_SEED ?? 1);
/** Requests for each operation, and half as many again for each field of its body. */
const COUNT = Number(process.env.MALFORMED_COUNT ?? 6);
const REFUSALS = [400, 401, 403, 404, 409, 413, 415, 429];

jest.setTimeout(COUNT * 30_000);

const t = useTestSite();
let operations, scene;
let validated = 0;

beforeAll(async () => {
  t.app.addHook('preHandler', async () => void validated++);
  const { body: text } = await t.app.inject('/api/openapi.json');
  const { schemas } = JSON.parse(text).components;
  const { paths } = JSON.parse(text, (_, part) => schemas[part?.$ref?.split('/').at(-1)] ?? part);
  operations = Object.entries(paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      template,
      method: method.toUpperCase(),
      route: `${method.toUpperCase()} ${template.slice(4).replace(/{(\w+)}/g, ':$1')}`,
    })),
  );
  scene = await setScene(t);
});

/** A call that succeeds, made by an admin about their own records. */
async function validDraft({ method, template, route }) {
  const [admin, owner] = await t.newAccounts(2, 'admin');
  const { path, body, headers } = (await RULES[route].prepare?.({ t, admin, owner })) ?? {};
  const session = await t.site.db.read
    .selectFrom('sessions')
    .select('id')
    .where('userId', '=', owner.id)
    .executeTakeFirstOrThrow();
  const authorization = `Bearer ${await signAccessToken(t.site, session.id)}`;
  const url = path ? `/api${path}` : template;
  return draftOf(method, template, { url, body, headers: { authorization, ...headers } });
}

const isInArabic = ({ message, errors = {} }) =>
  [message, ...Object.values(errors)].every((text) => /\p{sc=Arab}/u.test(text));

/** Sends a request, and adds it to `wrong` unless it succeeds or is refused in the API's way, in Arabic. */
async function attempt(draft: Draft, wrong: string[]) {
  const request = await encode({ ...draft, headers: { ...draft.headers, 'foyer-language': 'ar' } });
  const { statusCode: status, headers, body } = await t.app.inject(request);
  const isMissingPage =
    status === 404 && !draft.template.startsWith('/api') && /html/.test(headers['content-type']);
  const isRefusal =
    REFUSALS.includes(status) &&
    /^{"success":false,"message":"[^"]/.test(body) &&
    knownCodes().includes(JSON.parse(body).code);
  const isEnglish = isRefusal && draft.template.startsWith('/api') && !isInArabic(JSON.parse(body));
  if ((status >= 400 && !isRefusal && !isMissingPage) || isEnglish) {
    const sent = inspect(
      { ...request, payload: request.payload?.toString() },
      { maxStringLength: 600 },
    );
    wrong.push(`${status} ${body.slice(0, 200)} for ${sent}`);
  }
  return status;
}

/** Breaks fresh copies of a valid call, and says how many it sent and how many passed validation. */
async function breakCalls(operation, makeValid: () => Promise<Draft>, wrong: string[]) {
  const [media] = Object.values(operation.requestBody?.content ?? {});
  const fields = Object.keys(media?.schema.properties ?? {}).length;
  const faults = fc.sample(faultsOf(operation, scene.ids), {
    seed: [...operation.template].reduce(
      (seed, letter) => (seed * 31 + letter.charCodeAt(0)) | 0,
      SEED,
    ),
    numRuns: Math.ceil(COUNT * (1 + fields / 2)),
    unbiased: true,
  });
  let [valid, passed] = [undefined, 0];
  for (const fault of faults) {
    valid ??= await makeValid();
    const before = validated;
    const status = await attempt({ ...valid, ...fault(valid) }, wrong);
    passed += validated - before;
    const isUsedUp = [201, 429].includes(status) || (status === 200 && valid.method === 'DELETE');
    if (isUsedUp) valid = undefined;
  }
  return { sent: faults.length, passed };
}

test('the description has every operation, with its body, its answer and its failures', () => {
  expect(operations.map(({ route }) => route).sort()).toEqual(Object.keys(RULES).sort());
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  const incomplete = operations.filter(
    ({ summary, responses }) =>
      !summary ||
      !responses['4XX'] ||
      Object.entries(responses).some(
        ([status, { content = {} }]) => status !== '303' && !Object.keys(content).length,
      ),
  );
  expect(incomplete.map(({ route }) => route)).toEqual([]);
  const upload = operations.find(({ operationId }) => operationId === 'publishVersion');
  expect(Object.keys(upload.requestBody.content)).toEqual(['application/gzip']);
});

test(`no malformed call to the API is a crash (seed ${SEED})`, async () => {
  const [wrong, neverReached] = [[], []];
  const total = { sent: 0, passed: 0 };
  // Last, since odd settings that are accepted can refuse everybody's sign-up.
  const isLast = ({ route }) => Number(route === 'PUT /club');
  for (const operation of operations.toSorted((a, b) => isLast(a) - isLast(b))) {
    const { sent, passed } = await breakCalls(operation, () => validDraft(operation), wrong);
    total.sent += sent;
    total.passed += passed;
    // The unbroken call shows that the others started from one that works.
    if (passed === 0 && (await attempt(await validDraft(operation), wrong)) >= 400)
      neverReached.push(operation.route);
  }
  if (process.env.MALFORMED_COUNT) console.info({ operations: operations.length, ...total });
  expect(wrong).toEqual([]);
  expect(neverReached).toEqual([]);
  expect(total.passed / total.sent).toBeGreaterThan(1 / 3);
});

test(`no malformed request outside the API is a crash (seed ${SEED})`, async () => {
  const [wrong, missing] = [[], []];
  for (const [method, template, url] of scene.calls) {
    const valid = draftOf(method, template, { url });
    if ((await attempt(valid, wrong)) >= 400) missing.push(url);
    const parameters = [
      ...Object.keys(valid.params).map((name) => ({ name, in: 'path' })),
      ...valid.query.map((pair) => ({ name: pair.split('=')[0], in: 'query' })),
    ];
    await breakCalls({ method, template, parameters }, async () => valid, wrong);
  }
  expect(wrong).toEqual([]);
  expect(missing).toEqual(['/assets/missing.js']);
});

test('the odd values that were accepted can be read back', async () => {
  const wrong = [];
  const events = await t.site.db.read.selectFrom('events').select('id').execute();
  for (const operation of operations.filter(({ method }) => method === 'GET')) {
    const valid = await validDraft(operation);
    await attempt(valid, wrong);
    if (!/^GET \/(events|door)\/:/.test(operation.route)) continue;
    for (const { id } of events) await attempt({ ...valid, params: { id, eventId: id } }, wrong);
  }
  expect(wrong).toEqual([]);
});
