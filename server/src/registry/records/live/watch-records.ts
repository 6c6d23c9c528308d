import { parse } from 'node:querystring';
import type { z } from 'zod';
import type { Watchable } from '../../../core/live/watchable';
import { refuse } from '../../../core/refusals/catalog';
import { countsQuery, listQuery, mayQuery } from '../record-schemas';
import { readCounts, readList, readMay, readOne } from './read-watched';

const PATH = /^\/data\/(?<module>[\w-]+)\/(?<collection>[\w-]+)(?:\/(?<id>[\w-]+))?$/;

function readQuery<Query>(schema: z.ZodType<Query>, search: string): Query {
  const { data, error } = schema.safeParse({ ...parse(search.slice(1)) });
  if (error) throw refuse('invalid', { detail: error.issues[0]?.message ?? error.message });
  return data;
}

/** A collection's lists, its `counts` and `may`, and single records. */
export const watchRecords: Watchable = (site, { pathname, search }) => {
  const { module, collection, id } = PATH.exec(pathname)?.groups ?? {};
  if (!module || !collection) return undefined;
  const path = { module, collection };

  return async (round, person) => {
    const reading = { site, round, person, address: pathname + search };
    if (id === undefined) return readList(reading, path, readQuery(listQuery, search));
    if (id === 'counts') return readCounts(reading, path, readQuery(countsQuery, search));
    if (id === 'may') return readMay(reading, path, readQuery(mayQuery, search));
    return readOne(reading, { ...path, id });
  };
};
