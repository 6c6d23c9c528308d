import { VALUES } from './declarations';
import type { Expected, Fields } from './model';
import type { Run } from './run';
import { EVENTS, type Reader } from './scene';

/** A GET, and what the model says of it for a reader at the moment of asking. */
export interface Read {
  path: string;
  expected: (reader: Reader) => Expected;
}

const withQuery = (path: string, query: Fields) =>
  `${path}?${new URLSearchParams(query as Record<string, string>)}`;

/** Often a value that some record has, so that the filter finds something. */
function chooseFilters(run: Run, collection: string, names: readonly string[]): Fields {
  const { events, made, chance, pick } = run;
  const name = pick(names.filter((other) => other !== 'event'));
  const like = pick(made.filter((record) => record.collection === collection));
  const value = like?.fields[name] ?? (name in VALUES ? pick(VALUES[name]) : pick(made)?.id);
  return {
    ...(chance(0.4) && { event: events[pick(EVENTS)].id }),
    ...(name && value !== undefined && chance(0.45) && { [name]: value }),
  };
}

function chooseList(run: Run, collection: string): Read {
  const { model, module, chance, pick } = run;
  const names = Object.keys(model.rules(collection).fields).filter((name) => name !== 'file');
  const sorts = [
    'createdAt',
    ...names,
    ...(collection === 'posts' ? Array(3).fill('votes.count') : []),
  ];
  const query = {
    ...chooseFilters(run, collection, names),
    ...(chance(0.6) && { sort: pick(['', '-']) + pick(sorts) }),
    ...(chance(0.4) && { size: pick([1, 2, 3]), page: pick([1, 2, 2, 3, 4]) }),
    ...(chance(0.15) && { mine: true }),
  };
  const path = withQuery(module.path(collection), query);
  return { path, expected: (reader) => model.list(reader, collection, query) };
}

function chooseCounts(run: Run, collection: string): Read {
  const filters = chooseFilters(run, collection, run.model.rules(collection).counts?.by ?? []);
  const path = withQuery(run.module.path(collection, 'counts'), filters);
  return { path, expected: (reader) => run.model.counts(reader, collection, filters) };
}

/** Lists, counts and single records, chosen anew at each call. */
export function chooseReads(run: Run): Read[] {
  const { model, module, made, pick } = run;
  const collection = pick(['posts', 'posts', 'votes']);
  const record = pick(made);
  const one = record && {
    path: module.path(record.collection, record.id),
    expected: (reader: Reader) => model.one(reader, record),
  };
  // A page of one, so that the total is worked out apart from it.
  const total = {
    path: module.path(`${collection}?size=1`),
    expected: (reader: Reader) => model.list(reader, collection, { size: 1 }),
  };
  const lists = ['posts', 'posts', 'votes'].map((name) => chooseList(run, name));
  return [
    ...lists,
    total,
    chooseCounts(run, pick(['posts', 'votes', 'votes'])),
    ...(one ? [one] : []),
  ];
}

/** Compares a reply with the model's. Equal counts may come in any order. */
export function expectReply(
  run: Run,
  reader: Reader,
  { path, expected }: Read,
  { status, body }: Expected,
) {
  const tidy = (reply: Expected) => {
    if (reply.status !== 200) return { reader: reader.label, path, status: reply.status };
    const { data, total } = reply.body as { data: object[]; total?: number };
    return {
      reader: reader.label,
      path,
      total,
      data: path.includes('/counts') ? new Set(data) : data,
    };
  };
  expect(tidy({ status, body })).toEqual(tidy(expected(reader)));
  const { data } = (body ?? {}) as { data?: object[] };
  run.seen(status === 200 ? (data?.length === 0 ? 'read nothing' : 'read some') : `read ${status}`);
}

export async function checkReads(run: Run) {
  await Promise.all(
    run.readers.flatMap((reader) =>
      chooseReads(run).map(async (read) =>
        expectReply(run, reader, read, await reader.caller.get(read.path)),
      ),
    ),
  );
}
