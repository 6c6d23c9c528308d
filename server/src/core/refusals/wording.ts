// The one place where a code becomes words.

/** Why something was not done. Plain data, so it can cross to another process. */
export interface Reason {
  code: string;
  params?: object;
}

export type Say = (reason: Reason) => string;

/** `say` words a reason that is itself a parameter. */
type Wording = (params: never, say: Say) => string;

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 415 | 429 | 500 | 503;

type Entry = readonly [status: Status, wording: Wording];

/** By code. Programs compare codes, so one that was released keeps its name and its meaning. */
export type Catalog = Record<string, Entry>;

const entries = new Map<string, Entry>();

export function addCatalog(catalog: Catalog): void {
  for (const [code, entry] of Object.entries(catalog)) {
    if (entries.has(code)) throw new Error(`Two catalogs have the code ${code}.`);
    entries.set(code, entry);
  }
}

export const knownCodes = (): string[] => [...entries.keys()];

function entryOf({ code }: Reason): Entry {
  const entry = entries.get(code);
  if (!entry) throw new Error(`No catalog has the code ${code}.`);
  return entry;
}

export const statusOf = (reason: Reason): Status => entryOf(reason)[0];

export const say: Say = (reason) => entryOf(reason)[1](reason.params as never, say);
