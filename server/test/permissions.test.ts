import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { buildApp } from '../src/app';
import { knownCodes } from '../src/core/refusals/wording';
import { createCaller } from './caller';
import { RULES } from './permissions';
import { TEAM_RULES } from './permissions/platform';
import { EVERYBODY, SIGNED_IN, staffAllowed } from './permissions/rule';
import { addEvent } from './sample-events';
import { newStaff } from './sample-staff';
import { useTestSite } from './test-site';

const t = useTestSite();

/** Builds the app, and shows `onRoute` each route before the app's own hooks see it. */
async function buildWatching(onRoute) {
  const watch = ({ fastify }) => fastify.addHook('onRoute', onRoute);
  subscribe('fastify.initialization', watch);
  try {
    const app = await buildApp(t.site);
    await app.ready();
    await app.close();
  } finally {
    unsubscribe('fastify.initialization', watch);
  }
}

test('every API route has a rule in server/test/permissions, and every rule a route', async () => {
  const routes = [];
  await buildWatching(({ method, url }) => {
    if (method !== 'HEAD' && url.startsWith('/api')) routes.push(`${method} ${url.slice(4)}`);
  });
  expect(routes.sort()).toEqual(Object.keys(RULES).sort());
});

test('a route that does not say who may call it stops the server from starting', async () => {
  const building = buildWatching((route) => {
    if (route.url === '/api/user/count') route.config = {};
  });
  await expect(building).rejects.toThrow('GET /api/user/count does not say who may call it.');
});

const listEvents = () => t.site.db.read.selectFrom('events').select('id').execute();

/** A call to `route`, with the events that were made for it. */
async function prepareCall(route, owner) {
  const [method, plainPath] = route.split(' ');
  const earlier = new Set((await listEvents()).map(({ id }) => id));
  const scene = { t, owner, admin: await t.newAccount('admin') };
  const { path = plainPath, body, headers } = (await RULES[route].prepare?.(scene)) ?? {};
  return {
    events: (await listEvents()).filter(({ id }) => !earlier.has(id)),
    async makeAs(caller) {
      const { status, body: reply } = await caller.send(method, path, body, headers);
      if (status < 400) return 'success';
      expect(knownCodes()).toContain(reply.code);
      return status;
    },
  };
}

const outcomeOf = async (route, caller, owner) => (await prepareCall(route, owner)).makeAs(caller);

let anotherEvent;
beforeAll(async () => (anotherEvent = await addEvent(await t.newAccount('admin'))));

/** Each kind of caller: whether they may make the call, and how to get one for its events. */
function callersOf(route, rule, isAboutAnEvent) {
  const byRole = EVERYBODY.map((person) => ({
    name: person,
    may: rule.allowed.includes(person),
    find: () => (person === 'visitor' ? t.visitor : t.newAccount(person)),
  }));
  const byDuty = ['host', 'door'].flatMap((duty) => {
    const may = rule.allowed.includes('user') || Boolean(rule.staffOfAny?.includes(duty));
    const ofAnother = {
      name: `${duty} of another event`,
      may,
      find: () => newStaff(t, duty, anotherEvent),
    };
    const ofThis = {
      name: `${duty} of this event`,
      may: may || staffAllowed(route, rule).includes(duty),
      find: (events) => newStaff(t, duty, ...events),
    };
    return isAboutAnEvent ? [ofAnother, ofThis] : [ofAnother];
  });
  return [...byRole, ...byDuty];
}

test.each(Object.entries(RULES))('%s serves only those who may call it', async (route, rule) => {
  const [expected, outcomes] = [{}, {}];
  const prepare = async () => prepareCall(route, await t.newAccount());
  let call = await prepare();
  for (const { name, may, find } of callersOf(route, rule, call.events.length > 0)) {
    call ??= await prepare();
    expected[name] = may ? 'success' : name === 'visitor' ? 401 : 403;
    outcomes[name] = await call.makeAs(await find(call.events));
    // A read or a refusal leaves the call as good as new.
    if (outcomes[name] === 'success' && !route.startsWith('GET ')) call = undefined;
  }
  for (const role of rule.owners ? SIGNED_IN : []) {
    const owner = await t.newAccount(role);
    expected[`${role}, their own`] = rule.owners.includes(role) ? 'success' : 403;
    outcomes[`${role}, their own`] = await outcomeOf(route, owner, owner);
  }
  expect(outcomes).toEqual(expected);
});

async function holderOfTokenFor(module) {
  const { body } = await (await t.newAccount('admin')).post('/platform/tokens', { module });
  return createCaller(t.app, { accessToken: () => body.token });
}

test.each(Object.keys(TEAM_RULES))('%s takes that module’s token, and no other', async (route) => {
  const [owner, other] = await t.newAccounts(2);
  const holder = await holderOfTokenFor(`m${owner.id}`);
  expect(await outcomeOf(route, holder, owner)).toBe('success');
  expect(await outcomeOf(route, holder, other)).toBe(403);
});

test('of the other guarded routes, a publishing token opens only the list of modules', async () => {
  const holder = await holderOfTokenFor('quiz');
  const opened = [];
  for (const [route, { allowed }] of Object.entries(RULES)) {
    if (route in TEAM_RULES || allowed.includes('visitor')) continue;
    const [method, path] = route.split(' ');
    const { status } = await holder.send(method, path.replace(/:\w+/g, 'quiz'));
    if (status !== 401) opened.push([route, status]);
  }
  expect(opened).toEqual([['GET /platform/modules', 200]]);
});
