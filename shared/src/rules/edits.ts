/** What an edit sends beside its changed fields. */
export interface Edit {
  /** The record as it was read. */
  base?: Record<string, unknown>;
  /** The answers to a `Review`, with spaces between them. */
  agreed?: string;
}

/** One thing that the editor and somebody else have both changed, with the two values in words. */
export interface Clash {
  key: string;
  label: string;
  mine: string;
  theirs: string;
}

/** What the server wants settled before it saves an edit. The answers go back in `agreed`. */
export interface Review {
  /** Each is settled by `mine:KEY` or `theirs:KEY`. */
  clashes: Clash[];
  /** What saving will do to other people. Each is accepted by its code. */
  consequences: { code: string; message: string }[];
}

/** Whether this is a plain object, and so no list or file. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

/** Compares by content. Missing, null and empty text are all the same. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  }
  if (isRecord(a) && isRecord(b)) {
    return Object.keys({ ...a, ...b }).every((name) => isSame(a[name], b[name]));
  }
  return (a ?? '') === (b ?? '');
}

/** The fields of `typed` that differ from what the form opened with. */
export function changedFields<Fields extends object>(
  opened: Fields,
  typed: Fields,
): Partial<Fields> {
  const changed = Object.entries(typed).filter(
    ([name, value]) => !isSame(value, Reflect.get(opened, name)),
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}

/** An edit as it is sent: the changed fields, and in `base` what each of them was. */
export function editOf<Fields extends object>(
  opened: Fields,
  typed: Fields,
): Partial<Fields> & { base: Record<string, unknown> } {
  const changes = changedFields(opened, typed);
  const base = Object.fromEntries(Object.entries(opened).filter(([name]) => name in changes));
  return { ...changes, base };
}
