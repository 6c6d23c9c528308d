import { t } from '@foyer-club/shared/rules';
import type { ListColumn, ListedPerson, RowProblem } from '../import-replies';
import { FIELDS, type Choices } from '../list-fields';
import { chooseColumns, type Chosen, type Question } from './choose-columns';
import { findList } from './find-list';
import { addressAt } from './read-email';
import { optOutReader } from './read-opt-out';
import { readPerson } from './read-person';
import { readRoles } from './read-roles';
import { readSheets } from './read-sheets';
import type { Row } from './sheet';

export interface MemberList {
  people: ListedPerson[];
  problems: RowProblem[];
  notes: string[];
  columns: ListColumn[];
  /** While there are any, no row is read. */
  questions: Question[];
}

const aboveHeader = (): string =>
  t('This row is above the header. If it is a person, move it below.');

function readPeople(
  rows: Row[],
  chosen: Chosen,
  callingCode: string,
): Pick<MemberList, 'people' | 'problems' | 'notes'> {
  const { roles, notes } = readRoles(
    rows.map(({ cells }) => cells[chosen.role?.index ?? -1] ?? ''),
  );
  const declines = optOutReader(chosen.optOut?.heading ?? '');
  const byEmail = new Map<string, ListedPerson>();
  const optedOut = new Set<string>();
  const problems: RowProblem[] = [];
  for (const [index, row] of rows.entries()) {
    const { person, causes } = readPerson(row, chosen, callingCode);
    if (declines(row.cells[chosen.optOut?.index ?? -1] ?? '')) optedOut.add(person.email);
    const earlier = byEmail.get(person.email)?.row;
    if (earlier)
      causes.push(
        t('{email} is a duplicate: it is already in row {earlier}.', {
          email: person.email,
          earlier,
        }),
      );
    if (causes.length > 0) {
      problems.push({ row: row.number, message: causes.join(' ') });
    } else {
      const role = roles[index] ?? 'user';
      byEmail.set(person.email, { row: row.number, ...person, role, optedOut: false });
    }
  }
  // An opt-out counts in whichever of a person's rows it stands.
  for (const person of byEmail.values()) person.optedOut = optedOut.has(person.email);
  return { people: [...byEmail.values()], problems, notes };
}

/** The people in a CSV or xlsx file. Refuses a file that holds no list, naming the cause. */
export async function readList(
  bytes: Buffer,
  callingCode: string,
  choices: Choices = {},
): Promise<MemberList> {
  const file = await readSheets(bytes);
  const list = findList(file.sheets);
  const { chosen, questions, notes } = chooseColumns(list, choices);
  const read = readPeople(questions.length > 0 ? [] : list.rows, chosen, callingCode);
  const strays = list.above.filter((row) => addressAt(row, chosen.email?.index ?? -1));
  return {
    people: read.people,
    problems: [
      ...strays.map(({ number }) => ({ row: number, message: aboveHeader() })),
      ...read.problems,
    ],
    notes: [...file.notes, ...list.notes, ...notes, ...read.notes],
    columns: list.columns.map((column) => ({
      letter: column.letter,
      heading: column.heading.slice(0, 60),
      sample: column.sample.slice(0, 60),
      fills: FIELDS.filter((field) => chosen[field] === column),
    })),
    questions,
  };
}
