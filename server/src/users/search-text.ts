import type { UserRow } from './tables';

export const foldForSearch = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ');

export const searchTextOf = ({ name, email }: Pick<UserRow, 'name' | 'email'>): string =>
  foldForSearch(`${name} ${email}`);
