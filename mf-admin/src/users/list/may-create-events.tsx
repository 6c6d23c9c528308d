import { readFailure, toast, type User } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useAdminUpdateUserMutation } from '../users-api';
import styles from './users-table.module.css';

/** Lets somebody who is no admin create events, of which they become the host. */
export function MayCreateEvents({
  user: { id, name, mayCreateEvents },
}: {
  user: User;
}): ReactNode {
  const [updateUser, { isLoading }] = useAdminUpdateUserMutation();

  async function allow(allowed: boolean): Promise<void> {
    if (isLoading) return;
    try {
      await updateUser({ id, mayCreateEvents: allowed }).unwrap();
      toast.success(
        allowed
          ? t('{name} can now create events, and hosts each of them.', { name })
          : t('{name} can no longer create events, but still hosts their own.', { name }),
      );
    } catch (error) {
      toast.error(readFailure(error, t('The site cannot be reached.')).message);
    }
  }

  return (
    <label className={styles.creates}>
      <input
        type="checkbox"
        aria-label={t('Creates events: {name}', { name })}
        checked={mayCreateEvents === true}
        onChange={({ target }) => void allow(target.checked)}
      />
      {t('Creates events')}
    </label>
  );
}
