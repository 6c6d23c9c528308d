import { IMPORT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { formatList, formatNumber, t } from '@foyer-club/shared/rules';
import { defineRefusals } from '../../core/refusals/define-refusals';

import { FIELD_LABELS, type Field } from './list-fields';

const FORMATS = {
  xls: () => t('an old Excel file (.xls), or a workbook with a password'),
  pdf: () => t('a PDF'),
  picture: () => t('a picture'),
  rtf: () => t('a rich text document'),
  markup: () => t('a web page or XML'),
};
export type OtherFormat = keyof typeof FORMATS;

const COLUMNS = { name: () => t('Name'), email: () => t('Email') };

interface ShownColumn {
  letter: string;
  heading: string;
}

export const nameColumn = ({ letter, heading }: ShownColumn): string =>
  heading
    ? t('“{heading}” (column {letter})', { heading, letter })
    : t('column {letter}', { letter });

export const { reason, refuse } = defineRefusals({
  list_too_large: [413, IMPORT_MESSAGES.tooLarge],
  list_too_many_rows: [
    413,
    ({ most }: { most: number }) =>
      t('The list has more than {most} rows. Split it into several files.', {
        most: formatNumber(most),
      }),
  ],
  list_too_many_cells: [
    413,
    () => t('The file spans more than 5 million cells. Copy the list into a new one.'),
  ],
  list_too_costly: [
    413,
    () => t('The file takes too much time or memory to read. Save only the list, as CSV.'),
  ],
  list_other_format: [
    400,
    ({ format }: { format: OtherFormat }) =>
      t('This is {format}. Save the list as CSV or as a plain .xlsx.', {
        format: FORMATS[format](),
      }),
  ],
  list_other_archive: [
    400,
    () =>
      t(
        'This is a zip archive or another program’s file (.ods, .numbers, .docx). Save the list as CSV or .xlsx.',
      ),
  ],
  list_not_a_spreadsheet: [
    400,
    () => t('This file is not a spreadsheet. Save the list as CSV or .xlsx.'),
  ],
  list_open_quote: [
    400,
    ({ row }: { row: number }) =>
      t('Row {row} has a quotation mark (") that does not close its cell.', { row }),
  ],
  list_empty: [400, () => t('The file is empty.')],
  list_no_header: [
    400,
    () =>
      t(
        'No header was found that names the “Name” and “Email” columns. Put one above the people, or choose the columns.',
      ),
  ],
  list_missing_column: [
    400,
    ({ row, found, missing }: { row: number; found: string; missing: keyof typeof COLUMNS }) =>
      t('The header in row {row} ({found}) has no “{missing}” column. Add or rename one.', {
        row,
        found,
        missing: COLUMNS[missing](),
      }),
  ],
  list_column_unclear: [
    400,
    ({ field, columns }: { field: Field; columns: ShownColumn[] }) =>
      t('Which column holds each person’s own {field}? It could be {columns}.', {
        field: FIELD_LABELS[field](),
        columns: formatList(columns.map(nameColumn), 'or'),
      }),
  ],
  list_no_such_column: [
    400,
    ({ letter }: { letter: string }) => t('The list has nothing in column {letter}.', { letter }),
  ],
  list_hidden: [
    400,
    () =>
      t(
        'Everybody in this workbook is hidden. Show the sheet or clear the filter, and save it again.',
      ),
  ],
  invitation_not_needed: [
    409,
    () => t('This person has set a password, so they need no invitation.'),
  ],
  list_nobody: [400, () => t('The list has a header, but nobody below it.')],
  workbook_damaged: [
    400,
    () => t('This workbook is damaged or cut short. Open it and save it again.'),
  ],
  workbook_too_large: [
    413,
    ({ megabytes, parts }: { megabytes: number; parts: number }) =>
      t(
        'The workbook unpacks to more than {megabytes} MB or {parts} parts. Save only the list, as CSV.',
        { megabytes, parts },
      ),
  ],
  workbook_too_full: [
    413,
    ({ megabytes }: { megabytes: number }) =>
      t(
        'The workbook unpacks to more than {megabytes} MB of filled cells. Save only the list, as CSV.',
        { megabytes },
      ),
  ],
});
