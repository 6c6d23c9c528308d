import { t } from '@foyer-club/shared/rules';
import { Refusal } from '../../../core/refusal';
import type { Reason } from '../../../core/refusals/wording';
import { FIELD_LABELS, FIELDS, type Choices, type Field } from '../list-fields';
import { nameColumn, reason, refuse } from '../refusals';
import { findCandidates, findHeaded, valueReader, type Column } from './find-candidates';
import type { Row } from './sheet';

/** The column that fills each field. */
export type Chosen = Partial<Record<Field, Column>>;

/** A field whose column only the admin can tell. */
export interface Question {
  field: Field;
  reason: Reason;
}

export interface Table {
  header?: Row;
  columns: Column[];
  rows: Row[];
}

const shown = ({ letter, heading }: Column) => ({ letter, heading: heading.slice(0, 60) });

const ask = (field: Field, columns: Column[]): Question => ({
  field,
  reason: reason('list_column_unclear', { field, columns: columns.slice(0, 5).map(shown) }),
});

/** Whether reading `other` instead would give somebody a value that `best` does not. */
function differs(field: Field, best: Column, other: Column, rows: Row[]): boolean {
  const [readBest, readOther] = [valueReader(field, best), valueReader(field, other)];
  return rows.some((row) => ![readBest(row), ''].includes(readOther(row)));
}

interface Finding {
  column?: Column;
  question?: Question;
  note?: string;
}

function findColumn(field: Field, columns: Column[], rows: Row[]): Finding {
  const [best, ...others] = findCandidates(field, columns, rows);
  const headed = findHeaded(field, columns);
  // The address gets the password link, so any doubt about it is the admin's to settle.
  const isEmail = field === 'email';
  if (!best) {
    const strangers = isEmail ? columns.filter((each) => rows.some(valueReader(field, each))) : [];
    return strangers.length > 0 ? { question: ask(field, strangers) } : { column: headed };
  }
  if (isEmail && headed && !best.meanings.has(field)) {
    return { question: ask(field, [headed, best]) };
  }

  const rivals = others.filter((other) => differs(field, best, other, rows));
  const [rival] = rivals;
  if (!rival) return { column: best };
  if (isEmail || rival.meanings.get(field) === best.meanings.get(field)) {
    return {
      question: ask(
        field,
        [best, ...rivals].sort((a, b) => a.index - b.index),
      ),
    };
  }
  const note = t('The {field} is read from {column}, not from {other}.', {
    field: FIELD_LABELS[field](),
    column: nameColumn(shown(best)),
    other: nameColumn(shown(rival)),
  });
  return { column: best, note };
}

/** A whole name and its parts must be one person's, and must not leave the first name out. */
function settleNames(chosen: Chosen, choices: Choices, rows: Row[]): void {
  const { name, firstName, lastName } = chosen;
  if (!name || !firstName || 'name' in choices) return;
  if ('firstName' in choices || (name.owner === 'spare' && firstName.owner === 'own')) {
    delete chosen.name;
  }
  // Beside "First name" alone, "Name" is the family name.
  const holdsFirst = ({ cells }: Row): boolean =>
    Boolean(cells[firstName.index] && cells[name.index]?.includes(cells[firstName.index] ?? ''));
  const isBare = /^(name|nom)$/i.test(name.heading);
  if (
    isBare &&
    !lastName &&
    !('lastName' in choices) &&
    firstName.sample &&
    !rows.some(holdsFirst)
  ) {
    delete chosen.name;
    chosen.lastName = name;
  }
}

/** Asks for a field that nobody can do without, or refuses a list that has nothing to fill it. */
function askForMissing(field: 'name' | 'email', { header, columns, rows }: Table): Question {
  const missing = header
    ? reason('list_missing_column', {
        row: header.number,
        found: header.cells.filter(Boolean).join(', ').slice(0, 200),
        missing: field,
      })
    : reason('list_no_header');
  const fitting = columns.filter((column) => rows.some(valueReader(field, column)));
  if (fitting.length === 0) throw new Refusal(missing).at('file');
  return header ? ask(field, fitting) : { field, reason: missing };
}

/** Follows the admin's choices, and picks the other columns by their headers and their cells. */
export function chooseColumns(
  table: Table,
  choices: Choices,
): { chosen: Chosen; questions: Question[]; notes: string[] } {
  const { columns, rows } = table;
  const open = columns.filter(({ letter }) => !Object.values(choices).includes(letter));
  const chosen: Chosen = {};
  const questions: Question[] = [];
  const notes: string[] = [];
  for (const field of FIELDS) {
    const letter = choices[field];
    if (letter === undefined) {
      const { column, question, note } = findColumn(field, open, rows);
      chosen[field] = column;
      if (question) questions.push(question);
      if (note) notes.push(note);
    } else if (letter) {
      chosen[field] = columns.find((column) => column.letter === letter);
      if (!chosen[field]) throw refuse('list_no_such_column', { letter }).at('columns');
    }
  }
  settleNames(chosen, choices, rows);

  const isSettled = (field: Field): boolean =>
    Boolean(chosen[field]) || questions.some((question) => question.field === field);
  if (!isSettled('email')) questions.push(askForMissing('email', table));
  if (!isSettled('name') && !isSettled('firstName')) {
    const unused = columns.filter((column) => !Object.values(chosen).includes(column));
    questions.push(askForMissing('name', { ...table, columns: unused }));
  }
  return { chosen, questions, notes };
}
