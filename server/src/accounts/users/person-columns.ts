import type { Column } from '../../core/sheets/sheet';

type Person = Record<'name' | 'email' | 'phoneNumber' | 'college' | 'major', string | null>;

/** Headed as the member import expects, so that any export can be imported. */
export const PERSON_COLUMNS: Column<Person>[] = [
  { heading: 'Name', width: 28, read: ({ name }) => name },
  { heading: 'Email', width: 32, read: ({ email }) => email },
  { heading: 'Phone Number', width: 16, read: ({ phoneNumber }) => phoneNumber },
  { heading: 'College', width: 36, read: ({ college }) => college },
  { heading: 'Major', width: 36, read: ({ major }) => major },
];
