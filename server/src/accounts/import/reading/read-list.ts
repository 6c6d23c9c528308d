import type { ListedPerson, RowProblem } from '../import-replies';
import { findList } from './find-list';
import { readPerson } from './read-person';
import { readRoles } from './read-roles';
import { readSheets } from './read-sheets';

export interface MemberList {
  people: ListedPerson[];
  problems: RowProblem[];
  notes: string[];
}

/** The people in a CSV or xlsx file. Refuses a file that holds no list, naming the cause. */
export async function readList(bytes: Buffer, callingCode: string): Promise<MemberList> {
  const file = await readSheets(bytes);
  const { rows, columns, notes } = findList(file.sheets);
  const given = readRoles(rows.map(({ cells }) => cells[columns.role ?? -1] ?? ''));

  const people: ListedPerson[] = [];
  const problems: RowProblem[] = [];
  const rowByEmail = new Map<string, number>();
  for (const [index, { number: row, cells }] of rows.entries()) {
    const { person, causes } = readPerson(cells, columns, callingCode);
    const earlier = rowByEmail.get(person.email);
    if (earlier) causes.push(`${person.email} is a duplicate: it is already in row ${earlier}.`);
    if (causes.length > 0) {
      problems.push({ row, message: causes.join(' ') });
    } else {
      rowByEmail.set(person.email, row);
      people.push({ row, ...person, role: given.roles[index] ?? 'user' });
    }
  }
  return { people, problems, notes: [...file.notes, ...notes, ...given.notes] };
}
