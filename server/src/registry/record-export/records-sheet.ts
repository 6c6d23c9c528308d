import { t } from '@foyer-club/shared/rules';
import { sql } from 'kysely';
import { readClub } from '../../core/club/read-club';
import { can } from '../../core/policies/can';
import type { Person } from '../../core/policies/ties';
import { refuse } from '../../core/refusals/catalog';
import type { Sheet } from '../../core/sheets/sheet';
import type { Site } from '../../core/site';
import { findCollection, seesWhileOff, type CollectionPath } from '../records/collection';
import { toSql } from '../records/conditions';
import { isReadable } from '../records/select-readable';
import { openView, type View } from '../records/open-view';
import { presentRecords } from '../records/present-records';
import { findEventTitles } from '../records/record-events';
import { checkCouldAdmit } from '../records/rules';
import { wordLabel } from '../word-label';
import { findLinkCaptions } from './link-captions';
import { recordColumns, type ExportedRecord } from './record-columns';
import { totalColumns } from './total-columns';

/** Each page starts where the last one ended, so the last costs what the first did. */
async function* readPages(view: View, size: number): AsyncGenerator<ExportedRecord[]> {
  const { site, collection, standing } = view;
  const db = site.db.read;
  const first = db
    .selectFrom('moduleRecords')
    .selectAll()
    .where(toSql(isReadable(view)))
    .orderBy('createdAt')
    .orderBy('id')
    .limit(size);

  let rows = await first.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    const titles = await findEventTitles(db, rows);
    const records = await presentRecords(db, site, collection, standing, rows);
    const eventTitles = rows.map(({ eventId }) => titles.get(eventId));
    const captions = await findLinkCaptions(view, records);
    yield records.map((record, at) => ({ record, eventTitle: eventTitles[at], captions }));
    rows = await first
      .where(sql<boolean>`("createdAt", id) > (${last.createdAt}, ${last.id})`)
      .execute();
  }
}

/** What a list would show an admin, or a host of the event that `filters` name, oldest first. */
export async function recordsSheet(
  site: Site,
  person: Person,
  path: CollectionPath,
  filters: Record<string, string>,
): Promise<Sheet<ExportedRecord>> {
  const collection = await findCollection(site, path, seesWhileOff(person));
  checkCouldAdmit(collection.read, person);
  const view = await openView(site, person, collection, filters);
  if (!can(person, 'event:manage', { eventId: view.eventId })) throw refuse('not_allowed');

  const { timeZone } = await readClub(site);
  const label = wordLabel(collection.label ?? collection.name);
  return {
    name: t('Records'),
    fileName: `${path.module} ${label}`,
    columns: recordColumns(view, timeZone, await totalColumns(view)),
    readPages: (size) => readPages(view, size),
  };
}
