import { foldForSearch } from '@foyer-club/shared/internal/rules';
import type { UserRow } from './tables';

export const searchTextOf = ({ name, email }: Pick<UserRow, 'name' | 'email'>): string =>
  foldForSearch(`${name} ${email}`);
