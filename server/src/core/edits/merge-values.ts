import { isRecord, isSame } from '@foyer-club/shared/internal/rules';

/** One value as the editor read it, as they sent it, and as it is stored. Undefined is absent. */
export interface Versions {
  base: unknown;
  mine: unknown;
  theirs: unknown;
}

/** Picks a side where both changed one thing. `path` names it, from its field inwards. */
export type Settle = (path: string[], versions: Versions) => unknown;

/** What makes an item of a list the same item: its id, its name, or else all of it. */
const identityOf = (item: unknown): unknown => (isRecord(item) ? (item.id ?? item.name) : item);

const nameOf = (item: unknown): string => String(isRecord(item) ? (item.label ?? item.name) : item);

const byIdentity = (list: unknown): Map<unknown, unknown> =>
  new Map((Array.isArray(list) ? list : []).map((item: unknown) => [identityOf(item), item]));

/** All of `leading` in its order, with each of the others before whatever followed it. */
function interleave(leading: unknown[], others: unknown[]): unknown[] {
  const order = [...leading];
  let next = order.length;
  for (const identity of others.toReversed()) {
    const found = order.indexOf(identity);
    if (found >= 0) next = found;
    else order.splice(next, 0, identity);
  }
  return order;
}

function mergeLists(path: string[], lists: Versions, settle: Settle): unknown[] {
  const base = byIdentity(lists.base);
  const mine = byIdentity(lists.mine);
  const theirs = byIdentity(lists.theirs);
  const isReordered = !isSame(
    [...mine.keys()].filter((identity) => base.has(identity)),
    [...base.keys()].filter((identity) => mine.has(identity)),
  );
  const order = isReordered
    ? interleave([...mine.keys()], [...theirs.keys()])
    : interleave([...theirs.keys()], [...mine.keys()]);

  return order
    .map((id) => {
      const item = { base: base.get(id), mine: mine.get(id), theirs: theirs.get(id) };
      return mergeValues([...path, nameOf(item.theirs ?? item.mine)], item, settle);
    })
    .filter((item) => item !== undefined);
}

/** Both sides' changes to a value. Lists merge item by item, and objects field by field. */
export function mergeValues(path: string[], versions: Versions, settle: Settle): unknown {
  const { base, mine, theirs } = versions;
  if (isSame(mine, base)) return theirs;
  if (isSame(theirs, base) || isSame(mine, theirs)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) return mergeLists(path, versions, settle);
  if (!isRecord(mine) || !isRecord(theirs)) return settle(path, versions);

  const before = isRecord(base) ? base : {};
  return Object.fromEntries(
    Object.keys({ ...theirs, ...mine }).map((name) => {
      const field = { base: before[name], mine: mine[name], theirs: theirs[name] };
      return [name, mergeValues([...path, name], field, settle)];
    }),
  );
}
