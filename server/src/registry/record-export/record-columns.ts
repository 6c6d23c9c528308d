import { isUndated, type FieldDeclaration } from '@foyer-club/shared/internal/rules';
import { formatDateTime, t } from '@foyer-club/shared/rules';
import type { Cell, Column } from '../../core/sheets/sheet';
import type { View } from '../records/open-view';
import type { ModuleRecord } from '../records/record-schemas';
import { mayReadField, mayReadOwner } from '../records/rules';
import { wordLabel } from '../word-label';

/** A record as its reader gets it, with the title of the event that it names. */
export interface ExportedRecord {
  record: ModuleRecord;
  eventTitle: string | undefined;
  /** What the records that it names are known by, by their ids. */
  captions: Map<string, string>;
}

const WIDTHS: Partial<Record<FieldDeclaration['type'], number>> = {
  text: 40,
  number: 12,
  boolean: 12,
  picture: 12,
};

function cellOf({ type }: FieldDeclaration, value: unknown, timeZone: string): Cell {
  if (type === 'boolean' || type === 'picture') return value ? t('Yes') : t('No');
  if (type === 'date') return formatDateTime(value as string, timeZone);
  // A file's address would have expired by the time anybody opened the sheet.
  return type === 'file' ? (value as { name: string }).name : (value as Cell);
}

/** Only the columns in which this reader could find anything. */
export function recordColumns(
  { collection, standing, eventId }: View,
  timeZone: string,
  totals: Column<ExportedRecord>[],
): Column<ExportedRecord>[] {
  const fields = [...collection.fields].filter(
    ([name]) => mayReadField(collection, name, standing, { eventId }) !== false,
  );
  const owner: Column<ExportedRecord> = {
    heading: t('Added By'),
    width: 28,
    read: ({ record }) => record.owner?.name,
  };
  const added: Column<ExportedRecord> = {
    heading: t('Added', { context: 'column of times' }),
    width: 28,
    read: ({ record }) => formatDateTime(record.createdAt, timeZone),
  };
  return [
    ...fields.map(([name, field]): Column<ExportedRecord> => ({
      heading: wordLabel(field.label ?? name),
      width: WIDTHS[field.type] ?? 28,
      isNumeric: field.type === 'number',
      read({ record, eventTitle, captions }) {
        if (!Object.hasOwn(record, name)) return undefined;
        if (field.type === 'record') {
          const id = String(record[name]);
          return captions.get(id) ?? id;
        }
        return field.type === 'event' ? eventTitle : cellOf(field, record[name], timeZone);
      },
    })),
    ...totals,
    ...(mayReadOwner(collection, standing, { eventId }) === false ? [] : [owner]),
    ...(isUndated(collection) ? [] : [added]),
    { heading: t('ID'), width: 28, read: ({ record }) => record.id },
    // Captions can be alike, so these are what joins two sheets.
    ...fields
      .filter(([, { type }]) => type === 'record')
      .map(([name, { label }]): Column<ExportedRecord> => ({
        heading: t('{field} ID', { field: wordLabel(label ?? name) }),
        width: 28,
        read: ({ record }) => record[name] as Cell,
      })),
  ];
}
