import { Button, type User } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { lazy, Suspense, useState, type ReactNode } from 'react';

// The dashboard has no other form, and should not wait for the form library.
const InviteDialog = lazy(() => import('./invite-dialog'));

/** For somebody who was given an account, and has set no password. */
export function InviteAgain({ user }: { user: User }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        aria-label={t('Invite Again {name}', { name: user.name })}
        onClick={() => setOpen(true)}
      >
        {t('Invite Again')}
      </Button>
      <Suspense>{open && <InviteDialog user={user} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
