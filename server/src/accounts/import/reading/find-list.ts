import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import type { Refusal } from '../../../core/refusal';
import { refuse } from '../refusals';
import type { Table } from './choose-columns';
import { listColumns } from './find-candidates';
import { findHeader, holdsAddress, isFullHeader, namesAField } from './find-header';
import { ROWS_BEFORE_HEADER, tooManyRows, type Row, type Sheet } from './sheet';

const TOTAL =
  /^((grand |sub)?totals?|sum|count|المجموع|الإجمالي|الاجمالي|العدد)( (of )?(members|students|people|attendees|rows|count))?[\s:=]*(\p{Nd}+( \p{L}+)?)?$/iu;
const AMOUNT = /^\p{Nd}{1,5}([.,]\p{Nd}+)*( \p{L}+)?$/u;
const MOST_ROWS_NAMED = 10;

/** False for a ruled line. */
const hasWords = ({ cells }: Row): boolean => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell));

/** A label with nothing but amounts beside it. "Sum Yee Wong" is a person. */
const isTotal = ({ cells }: Row): boolean =>
  cells.some((cell) => TOTAL.test(cell)) &&
  cells.every((cell) => !cell || TOTAL.test(cell) || AMOUNT.test(cell));

function noteRows(what: string, rows: Row[]): string[] {
  const numbers = rows.slice(0, MOST_ROWS_NAMED).map(({ number }) => number);
  const more = rows.length - numbers.length;
  if (rows.length === 0) return [];
  const named = { what, rows: numbers.join(', '), more };
  if (more > 0) return [t('{what}: rows {rows} and {more} more.', named)];
  return [plural(rows.length, '{what}: row {rows}.', '{what}: rows {rows}.', named)];
}

interface Found {
  sheet: Sheet;
  header?: Row;
  /** The rows below the header that may be people, hidden or not. */
  rows: Row[];
  skipped: Row[];
}

function findInSheet(sheet: Sheet): Found[] {
  const header = findHeader(sheet.rows);
  if (!header && !sheet.rows.slice(0, ROWS_BEFORE_HEADER).some(holdsAddress)) return [];
  const heading = header?.cells.join();
  const found: Found = { sheet, header, rows: [], skipped: [] };
  for (const row of sheet.rows) {
    if (row.number <= (header?.number ?? 0) || !hasWords(row)) continue;
    found[isTotal(row) || row.cells.join() === heading ? 'skipped' : 'rows'].push(row);
  }
  return [found];
}

function explainMissingList(sheets: Sheet[]): Refusal {
  const top = sheets.flatMap(({ rows }) => rows.slice(0, ROWS_BEFORE_HEADER));
  if (top.length === 0) return refuse('list_empty');
  const header = top.slice(0, ROWS_BEFORE_HEADER).find(namesAField);
  if (!header) return refuse('list_no_header');
  const found = header.cells.filter(Boolean).join(', ').slice(0, 200);
  return refuse('list_missing_column', { row: header.number, found, missing: 'email' });
}

const isShown = ({ hidden }: Row | Sheet): boolean => !hidden;

/** The visible people of the first visible sheet that has any, with notes on all that is passed over. */
export function findList(sheets: Sheet[]): Table & { above: Row[]; notes: string[] } {
  const found = sheets.flatMap(findInSheet);
  if (found.length === 0) throw explainMissingList(sheets).at('file');
  const lists = found.filter(({ rows }) => rows.length > 0);
  if (lists.length === 0) throw refuse('list_nobody').at('file');
  const shown = lists.filter(({ sheet, rows }) => isShown(sheet) && rows.some(isShown));
  const list = shown.find(({ header }) => header && isFullHeader(header)) ?? shown[0];
  if (!list) throw refuse('list_hidden').at('file');

  const { sheet, header } = list;
  const rows = list.rows.filter(isShown);
  if (rows.length > LIMITS.importRows) throw tooManyRows();
  const notes = [
    ...lists
      .filter((other) => other !== list)
      .map(({ sheet: { name, hidden } }) =>
        hidden
          ? t('The sheet “{name}” is hidden, and was not read.', { name })
          : t(
              'Only the sheet “{name}” was read. To import “{other}” too, save it as a file of its own.',
              { name: sheet.name, other: name },
            ),
      ),
    ...noteRows(
      t('What is hidden or filtered out was not read'),
      list.rows.filter(({ hidden }) => hidden),
    ),
    ...noteRows(t('Totals and repeated headers were skipped'), list.skipped),
  ];
  const above = sheet.rows.filter(({ number }) => number < (header?.number ?? 0));
  return { header, columns: listColumns(header, rows, sheet.hiddenColumns), rows, above, notes };
}
