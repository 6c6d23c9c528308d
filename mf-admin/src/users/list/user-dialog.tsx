import type { User } from '@foyer-club/shared';
import { useRefreshSession, useUser } from '@foyer-club/shared/internal';
import { t, type Role } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { LoadFailed } from '../../panel/load-failed';
import { roleTexts } from '../role-texts';
import {
  useAdminDeleteUserMutation,
  useAdminForeseeUserChangeQuery,
  useAdminUpdateUserMutation,
} from '../users-api';
import { Consequences } from './consequences';

/** What an admin is about to do to an account: give it a role, or delete it. */
export interface UserChange {
  user: User;
  to: Role | 'deleted';
}

export function UserDialog({ user, to, onClose }: UserChange & { onClose: () => void }): ReactNode {
  const [updateUser] = useAdminUpdateUserMutation();
  const [deleteUser] = useAdminDeleteUserMutation();
  const refreshSession = useRefreshSession();
  const isSelf = useUser().id === user.id;
  const { data, error, refetch } = useAdminForeseeUserChangeQuery({ id: user.id, to });
  const [keepTokens, setKeepTokens] = useState(false);

  async function act(): Promise<{ message: string }> {
    const { message } =
      to === 'deleted'
        ? await deleteUser({ id: user.id, keepTokens }).unwrap()
        : await updateUser({ id: user.id, role: to, ...(keepTokens && { keepTokens }) }).unwrap();
    if (isSelf) await refreshSession();
    return {
      message:
        to === 'deleted' ? message : t('Role changed to {label}.', { label: roleTexts(to).label }),
    };
  }

  const texts =
    to === 'deleted'
      ? {
          question: t('Are you sure you want to delete this user?'),
          confirmLabel: t('Yes, Delete'),
          outcome: t(
            'Their seats at coming events are freed, and their posts stay. This cannot be undone.',
          ),
        }
      : {
          question: t('Change this user’s role to {label}?', { label: roleTexts(to).label }),
          confirmLabel: t('Change Role'),
          outcome: `${roleTexts(to).rights} ${t('The change takes effect at once.')}`,
        };

  return (
    <ConfirmAction
      question={texts.question}
      subject={
        <>
          <bdi>{user.name}</bdi> · <bdi>{user.email}</bdi>
        </>
      }
      confirmLabel={texts.confirmLabel}
      waiting={!data}
      details={
        data ? (
          <Consequences
            {...data}
            isDeletion={to === 'deleted'}
            keepTokens={keepTokens}
            onKeepTokens={setKeepTokens}
          />
        ) : (
          error && (
            <LoadFailed
              prefix={t('Error checking what this changes:')}
              error={error}
              onRetry={refetch}
            />
          )
        )
      }
      action={act}
      onClose={onClose}
    >
      {texts.outcome}
      {isSelf && <strong> {t('This is your own account, so you will lose this panel.')}</strong>}
    </ConfirmAction>
  );
}
