import { TextField } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

/** The account's address, which password managers store as its user name. */
export function EmailField(): ReactNode {
  return <TextField name="email" label={t('Email')} type="email" autoComplete="username" />;
}
