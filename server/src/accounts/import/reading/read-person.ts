import { isEmail, normaliseEmail } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import type { UserRow } from '../../users/tables';
import type { Columns } from './find-header';
import type { Column } from './header-names';
import { readPhone } from './read-phone';

type Details = Pick<UserRow, 'name' | 'email' | 'phoneNumber' | 'college' | 'major'>;

const NOTHING = /^(\p{Pd}+|#?n\/a|none|null|لا يوجد)$/iu;
/** What is left of letters that the encoding of a saved file could not hold. */
const LOST_LETTERS = /\?\?|\ufffd/;

function readEmail(cell: string): string {
  const linked = /^=HYPERLINK\("([^"]*)"/i.exec(cell) ?? /^[^<@]*<([^<>]*)>$/.exec(cell);
  return normaliseEmail(linked?.[1] ?? cell)
    .replace(/^mailto:([^?]*).*/, '$1')
    .replace(/^'|[',;]$/g, '')
    .trim();
}

/** One row's person, and every reason why they cannot be imported. */
export function readPerson(
  cells: string[],
  columns: Columns,
  callingCode: string,
): { person: Details; causes: string[] } {
  function read(column: Column): string {
    const cell = cells[columns[column] ?? -1] ?? '';
    return NOTHING.test(cell) ? '' : cell;
  }
  const causes: string[] = [];

  const [whole, first, last] = [read('name'), read('firstName'), read('lastName')];
  // Beside a "Surname" column, "Name" is the first name.
  const given = first || (!last || ` ${whole} `.includes(` ${last} `) ? '' : whole);
  const parts = [given, read('middleName'), last].filter(Boolean).join(' ');
  const name = whole && (first || !given) ? whole : parts;
  if (!name) causes.push('The name is missing.');
  if (name.length > LIMITS.nameLength) {
    causes.push(`The name is longer than ${LIMITS.nameLength} characters.`);
  }
  if (LOST_LETTERS.test(name)) {
    causes.push(
      'The name lost its letters when the file was saved. Save the original as CSV UTF-8.',
    );
  }

  const email = readEmail(read('email'));
  if (!email) causes.push('The email address is missing.');
  else if (!isEmail(email))
    causes.push(`“${read('email').slice(0, 60)}” is not one email address.`);

  const phone = read('phoneNumber') && readPhone(read('phoneNumber'), callingCode);
  if (typeof phone !== 'string') causes.push(phone.problem);

  for (const column of ['college', 'major'] as const) {
    if (read(column).length <= LIMITS.studyLength) continue;
    causes.push(`The ${column} is longer than ${LIMITS.studyLength} characters.`);
  }

  const phoneNumber = typeof phone === 'string' && phone ? phone : null;
  const [college, major] = [read('college') || null, read('major') || null];
  return { person: { name, email, phoneNumber, college, major }, causes };
}
