import type { ModuleDeclaration } from '@foyer-club/shared/rules';
import type { Caller } from '../sample/caller.js';
import type { RecordCalls } from './record-types.js';

function queryOf(params: object): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)])).toString()}`;
}

/** JSON, or a form when a field holds a file. */
function bodyOf(fields: object): object {
  const files = Object.entries(fields).filter(([, value]) => value instanceof Blob);
  if (files.length === 0) return fields;
  const form = new FormData();
  form.set(
    'fields',
    JSON.stringify(fields, (_, value: unknown) => (value instanceof Blob ? undefined : value)),
  );
  for (const [name, file] of files) form.set(name, file);
  return form;
}

/** The calls of `/api/data/{module}`, as one person makes them. */
export function recordCallsOf<Module extends ModuleDeclaration>(
  { name }: Module,
  { call }: Caller,
): RecordCalls<Module> {
  const at = (...parts: string[]): string =>
    `/data/${[name, ...parts].map(encodeURIComponent).join('/')}`;
  const dataOf = async <Data>(line: string, body?: object): Promise<Data> =>
    (await call<{ data: Data }>(line, body)).data;

  return {
    create: (collection, fields) => dataOf(`POST ${at(collection)}`, bodyOf(fields)),
    get: (collection, id) => dataOf(`GET ${at(collection, id)}`),
    update: (collection, id, fields) => dataOf(`PATCH ${at(collection, id)}`, bodyOf(fields)),
    remove: async (collection, id) => void (await call(`DELETE ${at(collection, id)}`)),
    list: (collection, { where, ...options } = {}) =>
      call(`GET ${at(collection)}${queryOf({ ...where, ...options })}`),
    counts: (collection, { where = {} } = {}) =>
      dataOf(`GET ${at(collection, 'counts')}${queryOf(where)}`),
    may: (collection, options = {}) => call(`GET ${at(collection, 'may')}${queryOf(options)}`),
  };
}
