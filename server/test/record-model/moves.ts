import { VALUES } from './declarations';
import { bodyOf, newFile } from './files';
import type { Fields, Stored } from './model';
import type { Run } from './run';
import { EVENTS, type Reader } from './scene';

const REFUSED = expect.stringMatching(/^40[0134]$/);

/** Mostly somebody who may, so that records gather. */
function chooseWriter({ readers, pick, chance }: Run, may: (reader: Reader) => boolean) {
  return (chance(0.75) && pick(readers.filter(may))) || pick(readers);
}

function chooseFields(run: Run, collection: string, share: number): Fields {
  const { model, chance, pick } = run;
  const names = Object.keys(model.rules(collection).fields).filter((name) => name in VALUES);
  return {
    ...Object.fromEntries(
      names.filter(() => chance(share)).map((name) => [name, pick(VALUES[name])]),
    ),
    ...(collection === 'posts' && chance(share) && { file: newFile(run) }),
  };
}

function expectOutcome(run: Run, move: object, status: number, may: boolean, clashes = false) {
  const wanted = !may ? REFUSED : clashes ? '409' : expect.stringMatching(/^20[01]$/);
  expect({ ...move, status: String(status) }).toEqual({ ...move, status: wanted });
  run.seen(`${Object.keys(move)[0]} ${!may ? 'refused' : clashes ? 'clashed' : 'done'}`);
  return may && !clashes;
}

async function create(run: Run, collection: string) {
  const { model, module, events, made, chance, pick, t } = run;
  const posts = made.filter((record) => record.collection === 'posts');
  const post = collection === 'votes' ? pick(posts) : undefined;
  if (collection === 'votes' && !post) return;
  const canLack = model.rules(collection).fields.event.optional;
  const anyEvent =
    canLack && chance(0.25) ? undefined : pick([...EVENTS, 'listed', 'unlisted'] as const);
  const event = post?.event && chance(0.9) ? post.event : anyEvent;
  const fields: Fields = {
    ...(event && { event: events[event].id }),
    ...(post ? { post: post.id } : { kind: pick(VALUES.kind) }),
    ...(post && chance(0.3) && { rival: pick([post, ...posts]).id }),
    ...chooseFields(run, collection, 0.45),
  };
  const createdAt = new Date(t.clock.now()).toISOString();
  const by = (owner: Reader): Stored => ({ id: '', createdAt, collection, owner, event, fields });
  const record = by(chooseWriter(run, (reader) => model.mayCreate(by(reader))));

  const { status, body } = await record.owner.caller.post(module.path(collection), bodyOf(fields));
  const move = { create: collection, by: record.owner.label, event, fields };
  if (!expectOutcome(run, move, status, model.mayCreate(record), model.clashes(record))) return;
  record.id = body.data.id;
  model.records.push(record);
  made.push(record);
  expect(body.data).toEqual(model.present(record.owner, record, fields));
}

async function update(run: Run, record: Stored) {
  const { model, module, chance, pick } = run;
  const sent = chooseFields(run, record.collection, 0.3);
  // Often like another, so that `unique` and `limit` have something to refuse.
  const other = pick(model.records.filter(({ fields }) => fields.title));
  if (other && record.collection === 'posts' && chance(0.5))
    Object.assign(sent, { title: other.fields.title, kind: other.fields.kind });
  for (const name of Object.keys(sent)) if (name !== 'kind' && chance(0.2)) sent[name] = null;
  const kept = Object.entries({ ...record.fields, ...sent }).filter(([, value]) => value !== null);
  const after = { ...record, fields: Object.fromEntries(kept) };
  const writer = chooseWriter(run, (reader) => model.mayUpdate(reader, record, sent));

  const { status, body } = await module.patch(
    writer.caller,
    record.collection,
    record.id,
    bodyOf(sent),
  );
  const move = { update: record.id, by: writer.label, sent };
  const may = model.mayUpdate(writer, record, sent);
  if (!expectOutcome(run, move, status, may, model.clashes(after, record))) return;
  for (const name of model.lapsed(writer, record, sent)) delete after.fields[name];
  record.fields = after.fields;
  expect(body.data).toEqual(model.present(writer, record, sent));
}

async function remove(run: Run, record: Stored) {
  const { model, module } = run;
  const writer = chooseWriter(run, (reader) => model.mayRemove(reader, record));
  const { status, body } = await writer.caller.delete(module.path(record.collection, record.id));
  const move = { remove: record.id, by: writer.label };
  if (!expectOutcome(run, move, status, model.mayRemove(writer, record))) return;
  expect(body.data).toEqual(model.present(writer, record));
  model.remove(record);
}

/** Makes one write, by anybody, and checks that it ends as the model says. */
export async function write(run: Run) {
  const { made, chance, pick, t } = run;
  t.clock.advance(1);
  if (made.length < 3 || chance(0.3)) await create(run, 'posts');
  else if (chance(0.55)) await create(run, 'votes');
  else await (chance(0.75) ? update : remove)(run, pick(made));
}

/** Closes the module, switches it off for an event or for all, or does nothing. */
export async function switchSomething({ admin, model, module, chance, pick, switchFor }: Run) {
  const path = `/platform/modules/${module.name}`;
  if (model.declaration.perEvent && chance(0.8)) await switchFor(pick([...model.onFor]), false);
  if (chance(0.3)) {
    expect((await admin.put(`${path}/settings`, { values: { open: false } })).status).toBe(200);
    model.isOpen = false;
  }
  if (chance(0.15)) {
    expect((await admin.put(`${path}/enabled`, { enabled: false })).status).toBe(200);
    model.isOn = false;
  }
}
