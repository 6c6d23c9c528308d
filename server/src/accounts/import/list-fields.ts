import { z } from 'zod';

/** What a column of a member list can fill, as messages call it. */
export const FIELD_LABELS = {
  name: 'name',
  firstName: 'first name',
  middleName: 'middle name',
  lastName: 'last name',
  email: 'email address',
  phoneNumber: 'phone number',
  college: 'college',
  major: 'major',
  role: 'role',
  optOut: 'mail preference',
};

export type Field = keyof typeof FIELD_LABELS;

export const FIELDS = Object.keys(FIELD_LABELS) as Field[];

/** The columns that the admin chose, by their letters. An empty one leaves its field unread. */
export type Choices = Partial<Record<Field, string>>;

const CHOICE = `(${FIELDS.join('|')})=[A-Za-z]{0,3}`;
const HOW = `Give columns as “email=C,name=B”. The fields are ${FIELDS.join(', ')}.`;

/** `email=C,phoneNumber=`, as the form and the command take it. */
export const choicesText = z.string(HOW).regex(new RegExp(`^(${CHOICE}(,|$))*$`), HOW);

export function readChoices(text = ''): Choices {
  const pairs = [...text.matchAll(/(\w+)=(\w*)/g)];
  return Object.fromEntries(
    pairs.map(([, field = '', letter = '']) => [field, letter.toUpperCase()] as const),
  );
}
