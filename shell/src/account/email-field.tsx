import { TextField } from '@foyer-club/shared/forms';
import type { ReactNode } from 'react';

/** The account's address, which password managers store as its user name. */
export function EmailField(): ReactNode {
  return <TextField name="email" label="Email" type="email" autoComplete="username" dir="ltr" />;
}
