import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';

/** What a column of a member list can fill, as messages call it. */
export const FIELD_LABELS = {
  name: (): string => t('name'),
  firstName: (): string => t('first name'),
  middleName: (): string => t('middle name'),
  lastName: (): string => t('last name'),
  email: (): string => t('email address'),
  phoneNumber: (): string => t('phone number'),
  college: (): string => t('college'),
  major: (): string => t('major'),
  role: (): string => t('role'),
  optOut: (): string => t('mail preference'),
};

export type Field = keyof typeof FIELD_LABELS;

export const FIELDS = Object.keys(FIELD_LABELS) as Field[];

/** The columns that the admin chose, by their letters. An empty one leaves its field unread. */
export type Choices = Partial<Record<Field, string>>;

const CHOICE = `(${FIELDS.join('|')})=[A-Za-z]{0,3}`;
const howToChoose = (): string =>
  t('Give columns as “email=C,name=B”. The fields are {fields}.', { fields: FIELDS.join(', ') });

/** `email=C,phoneNumber=`, as the form and the command take it. */
export const choicesText = z
  .string({ error: howToChoose })
  .regex(new RegExp(`^(${CHOICE}(,|$))*$`), { error: howToChoose });

export function readChoices(text = ''): Choices {
  const pairs = [...text.matchAll(/(\w+)=(\w*)/g)];
  return Object.fromEntries(
    pairs.map(([, field = '', letter = '']) => [field, letter.toUpperCase()] as const),
  );
}
