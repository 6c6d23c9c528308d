import { readTogether } from '../../core/database/read-together';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { findCollection, seesWhileOff, type CollectionPath } from './collection';
import { openView, type View } from './open-view';
import { findIds } from './order-records';
import { presentRecords } from './present-records';
import type { ListQuery, RecordsReply } from './record-schemas';
import { checkCouldAdmit, mayRead } from './rules';
import { selectOwn, selectReadable, type Selection } from './select-readable';
import type { RecordRow } from './tables';

const OPPOSITES = new Map([
  ['createdAt', '-createdAt'],
  ['-createdAt', 'createdAt'],
]);

async function findPage(
  view: View,
  selection: Selection,
  { page, size, sort }: { page: number; size: number; sort: string },
): Promise<{ ids: string[]; total: number }> {
  const { count } = selection;
  const find = (order: string, offset: number, limit: number): Promise<string[]> =>
    findIds(view, selection, { sort: order, offset, limit });

  if (page === 1) {
    const ids = await find(sort, 0, size);
    return { ids, total: ids.length < size ? ids.length : await count() };
  }

  const total = await count();
  const [start, end] = [(page - 1) * size, Math.min(page * size, total)];
  const opposite = OPPOSITES.get(sort);
  if (opposite && start > total / 2) {
    // It is nearer from the other end, unless that end has moved meanwhile.
    const ids = start < end ? await find(opposite, total - end, end - start) : [];
    if ((await count()) === total) return { ids: ids.reverse(), total };
  }
  return { ids: await find(sort, start, size), total };
}

async function findRows(site: Site, ids: string[]): Promise<RecordRow[]> {
  if (ids.length === 0) return [];
  const records = site.db.read.selectFrom('moduleRecords').selectAll().where('id', 'in', ids);
  const rows = new Map((await readTogether(site, records)).map((row) => [row.id, row]));
  return ids.flatMap((id) => rows.get(id) ?? []);
}

export async function listRecords(
  site: Site,
  person: Person | undefined,
  path: CollectionPath,
  { page, size, sort, mine, ...filters }: ListQuery,
): Promise<RecordsReply> {
  const collection = await findCollection(site, path, seesWhileOff(person));
  checkCouldAdmit(collection.read, person);
  if (mine === 'true') checkCouldAdmit(['owner'], person);
  const view = await openView(site, person, collection, filters);

  const selection =
    mine === 'true' ? selectOwn(view) : await selectReadable(view, sort.replace(/^-/, ''));
  const { ids, total } = await findPage(view, selection, { page, size, sort });

  // One may have been hidden since its id was found.
  const rows = (await findRows(site, ids)).filter(
    (row) => mayRead(collection, view.standing, row) === true,
  );
  return { data: await presentRecords(site.db.read, site, collection, view.standing, rows), total };
}
