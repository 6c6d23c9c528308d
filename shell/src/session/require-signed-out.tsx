import { useSession } from '@foyer-club/shared';
import { sameSitePath } from '@foyer-club/shared/internal/rules';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useSearchParams } from 'react-router';
import { PageWaiting } from '../routes/page-states';

/** Guards the account screens. It is also what moves a person on once they have logged in. */
export function RequireSignedOut(): ReactNode {
  const { status } = useSession();
  const [query] = useSearchParams();

  if (status === 'restoring') return <PageWaiting />;
  if (status === 'signedIn') return <Navigate to={sameSitePath(query.get('next'))} replace />;
  return <Outlet />;
}
