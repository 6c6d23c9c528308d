import { LIMITS, t } from '@foyer-club/shared/rules';
import type { UserRow } from '../../users/tables';
import type { Field } from '../list-fields';
import { FIELD_LABELS } from '../list-fields';
import type { Chosen } from './choose-columns';
import { addressAt } from './read-email';
import { readPhone } from './read-phone';
import type { Row } from './sheet';
import { filled, firstValue } from './tidy-cell';

type Details = Pick<UserRow, 'name' | 'email' | 'phoneNumber' | 'college' | 'major'>;

/** What is left of letters that the encoding of a saved file could not hold. */
const LOST_LETTERS = /\?\?|\ufffd/;

/** One row's person, and every reason why they cannot be imported. */
export function readPerson(
  row: Row,
  chosen: Chosen,
  callingCode: string,
): { person: Details; causes: string[] } {
  const read = (field: Field): string => filled(row.cells[chosen[field]?.index ?? -1]);
  const causes: string[] = [];

  const [whole, first, last] = [read('name'), read('firstName'), read('lastName')];
  // Beside a "Surname" column, "Name" is the first name.
  const given = first || (!last || ` ${whole} `.includes(` ${last} `) ? '' : whole);
  const parts = [given, read('middleName'), last].filter(Boolean).join(' ');
  const name = whole && (first || !given) ? whole : parts;
  if (!name) causes.push(t('The name is missing.'));
  if (name.length > LIMITS.nameLength) {
    causes.push(t('The name is longer than {most} characters.', { most: LIMITS.nameLength }));
  }
  if (LOST_LETTERS.test(name)) {
    causes.push(
      t('The name lost its letters when the file was saved. Save the original as CSV UTF-8.'),
    );
  }

  const email = addressAt(row, chosen.email?.index ?? -1) ?? '';
  if (!email) {
    const typed = read('email').slice(0, 60);
    causes.push(
      typed
        ? t('“{typed}” is not one email address.', { typed })
        : t('The email address is missing.'),
    );
  }

  const phone = read('phoneNumber') && readPhone(firstValue(read('phoneNumber')), callingCode);
  if (typeof phone !== 'string') causes.push(phone.problem);

  for (const column of ['college', 'major'] as const) {
    if (read(column).length <= LIMITS.studyLength) continue;
    causes.push(
      t('The {field} is longer than {most} characters.', {
        field: FIELD_LABELS[column](),
        most: LIMITS.studyLength,
      }),
    );
  }

  const phoneNumber = typeof phone === 'string' && phone ? phone : null;
  const [college, major] = [read('college') || null, read('major') || null];
  return { person: { name, email, phoneNumber, college, major }, causes };
}
