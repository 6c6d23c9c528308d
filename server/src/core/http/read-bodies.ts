import { refuse } from '../refusals/catalog';
import type { App } from './app-type';
import type { Refusal } from '../refusal';

const MOST_JSON_VALUES = 50_000;

/** Counted before parsing, since a megabyte of brackets becomes thirty of arrays. */
function hasTooManyValues(json: string): boolean {
  let [values, isInText] = [0, false];
  for (let at = 0; at < json.length && values <= MOST_JSON_VALUES; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') isInText = !isInText;
    else if (!isInText && (character === ',' || character === '[' || character === '{')) values++;
  }
  return values > MOST_JSON_VALUES;
}

const tooManyValues = (): Refusal => refuse('body_too_many_values', { most: MOST_JSON_VALUES });

export const nulInText = (): Refusal => refuse('nul_in_text');

// A loop, because a small body can nest deeper than the call stack.
export function holdsNul(input: unknown): boolean {
  const values = [input];
  for (const value of values) {
    if (typeof value === 'string' && value.includes('\0')) return true;
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) continue;
    for (const inner of Object.values(value)) values.push(inner);
  }
  return false;
}

/** Bodies are JSON, and an empty one of any content type reads as `{}`. */
export function readBodies(api: App): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, {});
    else if (hasTooManyValues(String(body))) done(tooManyValues());
    else void parseJson(request, String(body), done);
  });
  api.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => {
    done(body === '' ? null : refuse('body_not_json'), {});
  });

  api.addHook('preValidation', (request, _reply, done) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') request.body ??= {};
    done();
  });

  // PostgreSQL cannot store a NUL and SQLite can, so neither is asked to.
  api.addHook('preHandler', ({ params, query, body }, _reply, done) => {
    done(holdsNul([params, query, body]) ? nulInText() : undefined);
  });
}
