import { IMPORT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { defineRefusals } from '../../core/refusals/define-refusals';
import { anyOf, grouped } from '../../core/refusals/english';
import { FIELD_LABELS, type Field } from './list-fields';

const FORMATS = {
  xls: 'an old Excel file (.xls), or a workbook with a password',
  pdf: 'a PDF',
  picture: 'a picture',
  rtf: 'a rich text document',
  markup: 'a web page or XML',
};
export type OtherFormat = keyof typeof FORMATS;

const COLUMNS = { name: 'Name', email: 'Email' };

interface ShownColumn {
  letter: string;
  heading: string;
}

export const nameColumn = ({ letter, heading }: ShownColumn): string =>
  heading ? `“${heading}” (column ${letter})` : `column ${letter}`;

export const { reason, refuse } = defineRefusals({
  list_too_large: [413, IMPORT_MESSAGES.tooLarge()],
  list_too_many_rows: [
    413,
    ({ most }: { most: number }) =>
      `The list has more than ${grouped(most)} rows. Split it into several files.`,
  ],
  list_too_many_cells: [
    413,
    'The file spans more than 5 million cells. Copy the list into a new one.',
  ],
  list_too_costly: [
    413,
    'The file takes too much time or memory to read. Save only the list, as CSV.',
  ],
  list_other_format: [
    400,
    ({ format }: { format: OtherFormat }) =>
      `This is ${FORMATS[format]}. Save the list as CSV or as a plain .xlsx.`,
  ],
  list_other_archive: [
    400,
    'This is a zip archive or another program’s file (.ods, .numbers, .docx). Save the list as CSV or .xlsx.',
  ],
  list_not_a_spreadsheet: [400, 'This file is not a spreadsheet. Save the list as CSV or .xlsx.'],
  list_open_quote: [
    400,
    ({ row }: { row: number }) =>
      `Row ${row} has a quotation mark (") that does not close its cell.`,
  ],
  list_empty: [400, 'The file is empty.'],
  list_no_header: [
    400,
    'No header was found that names the “Name” and “Email” columns. Put one above the people, or choose the columns.',
  ],
  list_missing_column: [
    400,
    ({ row, found, missing }: { row: number; found: string; missing: keyof typeof COLUMNS }) =>
      `The header in row ${row} (${found}) has no “${COLUMNS[missing]}” column. Add or rename one.`,
  ],
  list_column_unclear: [
    400,
    ({ field, columns }: { field: Field; columns: ShownColumn[] }) =>
      `Which column holds each person’s own ${FIELD_LABELS[field]}? It could be ${anyOf(columns.map(nameColumn))}.`,
  ],
  list_no_such_column: [
    400,
    ({ letter }: { letter: string }) => `The list has nothing in column ${letter}.`,
  ],
  list_hidden: [
    400,
    'Everybody in this workbook is hidden. Show the sheet or clear the filter, and save it again.',
  ],
  invitation_not_needed: [409, 'This person has set a password, so they need no invitation.'],
  list_nobody: [400, 'The list has a header, but nobody below it.'],
  workbook_damaged: [400, 'This workbook is damaged or cut short. Open it and save it again.'],
  workbook_too_large: [
    413,
    ({ megabytes, parts }: { megabytes: number; parts: number }) =>
      `The workbook unpacks to more than ${megabytes} MB or ${parts} parts. Save only the list, as CSV.`,
  ],
  workbook_too_full: [
    413,
    ({ megabytes }: { megabytes: number }) =>
      `The workbook unpacks to more than ${megabytes} MB of filled cells. Save only the list, as CSV.`,
  ],
});
