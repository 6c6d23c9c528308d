import { nameStudy } from '@foyer-club/shared/internal/rules';
import { t, type Club } from '@foyer-club/shared/rules';
import { wordName } from '../../core/languages/stand-ins';
import type { Column } from '../../core/sheets/sheet';

type Person = Record<
  'name' | 'email' | 'phoneNumber' | 'college' | 'major' | 'studentNumber',
  string | null
>;

const studentNumberColumn = (): Column<Person> => ({
  heading: t('Student Number', { context: 'field' }),
  width: 18,
  read: ({ studentNumber }) => studentNumber,
});

/** Headed as the member import expects, so that any export can be imported. */
export const personColumns = (club: Club): Column<Person>[] => [
  { heading: t('Name'), width: 28, read: ({ name }) => name && wordName(name) },
  { heading: t('Email'), width: 32, read: ({ email }) => email },
  { heading: t('Phone Number'), width: 16, read: ({ phoneNumber }) => phoneNumber },
  { heading: t('College'), width: 36, read: ({ college }) => nameStudy(club, college) },
  { heading: t('Major'), width: 36, read: ({ major }) => nameStudy(club, major) },
  ...(club.newcomerFields.includes('studentNumber') ? [studentNumberColumn()] : []),
];
