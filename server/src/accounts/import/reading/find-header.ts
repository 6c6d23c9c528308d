import { addressAt } from './read-email';
import { meaningsOf, MENTIONED } from './recognise-header';
import { MOST_COLUMNS, ROWS_BEFORE_HEADER, type Row } from './sheet';

export const holdsAddress = (row: Row): boolean =>
  row.cells.slice(0, MOST_COLUMNS).some((_, index) => addressAt(row, index));

const meaningsIn = ({ cells }: Row) => cells.slice(0, MOST_COLUMNS).map(meaningsOf);

/** Whether one cell heads the names, and another the addresses. */
export function isFullHeader(row: Row): boolean {
  const meanings = meaningsIn(row);
  const names = meanings.filter((each) => each.has('name') || each.has('firstName'));
  return meanings.some((each) => each.has('email') && names.some((name) => name !== each));
}

/** Whether a cell is a field's very name, which a title that mentions one is not. */
export const namesAField = (row: Row): boolean =>
  meaningsIn(row).some((each) => [...each.values()].some((rank) => rank < MENTIONED));

/** The row nearest above the people that heads both names and addresses, or else heads anything. */
export function findHeader(rows: Row[]): Row | undefined {
  const top = rows.slice(0, ROWS_BEFORE_HEADER);
  const above = top.slice(0, Math.max(top.findIndex(holdsAddress), 0));
  // A header that is repeated before the first good address must not hide the rows between.
  const nearest = above.findLast(isFullHeader)?.cells.join();
  const first = above.find(({ cells }) => cells.join() === nearest);
  return first ?? top.find(isFullHeader) ?? above.findLast(namesAField);
}
