import { currentLanguage, labelIn } from '@foyer-club/shared/internal/rules';
import type { Column } from '../../core/sheets/sheet';
import { countNaming, findNamings } from '../records/naming-counts';
import type { View } from '../records/open-view';
import { isCounted } from '../records/rules';
import type { ExportedRecord } from './record-columns';

/** How many votes, or the like, name each record: a column for each total that this reader may have. */
export function totalColumns(view: View): Promise<Column<ExportedRecord>[]> {
  const { site, standing, eventId } = view;
  const counted = findNamings(view).filter(
    ({ collection }) => isCounted(collection, standing, { eventId }) !== false,
  );
  return Promise.all(
    counted.map(async (naming): Promise<Column<ExportedRecord>> => {
      const counts = countNaming(view, naming).as('counts');
      const rows = await site.db.read.selectFrom(counts).selectAll().execute();
      const totals = new Map(rows.map(({ named, times }) => [named, Number(times)]));
      const { label, name } = naming.collection;
      return {
        heading: labelIn(currentLanguage().code, label ?? name),
        width: 12,
        isNumeric: true,
        read: ({ record }) => totals.get(record.id) ?? 0,
      };
    }),
  );
}
