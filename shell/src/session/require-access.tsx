import { toast, useSession } from '@foyer-club/shared';
import { usePlatform } from '@foyer-club/shared/host';
import { useRefreshSession } from '@foyer-club/shared/internal';
import { SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { isAllowed, t, type Role, type RouteDeclaration } from '@foyer-club/shared/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { PageFailed, PageWaiting } from '../routes/page-states';

const refusalFor = (role: Role): string =>
  role === 'member'
    ? t('Members are only allowed to access blog-related pages.')
    : t('You do not have permission to access this link.');

function TurnAway({ role, to }: { role: Role; to: string }): ReactNode {
  useEffect(() => toast.error(refusalFor(role)), [role]);
  return <Navigate to={to} replace />;
}

/** Reads the session again first, since a rule may have been granted after it was last read. */
function AfterRefresh({ children }: { children: ReactNode }): ReactNode {
  const refresh = useRefreshSession();
  const [isFresh, setIsFresh] = useState(false);
  useEffect(() => void refresh().then(() => setIsFresh(true)), [refresh]);
  return isFresh ? children : <PageWaiting />;
}

interface RequireAccessProps {
  route: RouteDeclaration;
  children: ReactNode;
}

/** Guards a route by its declaration, so that a module is not even fetched for those it keeps out. */
export function RequireAccess({ route, children }: RequireAccessProps): ReactNode {
  const { status, user } = useSession();
  const { safe } = usePlatform();
  const { pathname, search, hash } = useLocation();

  if (route.access === 'anyone') return children;
  if (status === 'restoring') return <PageWaiting />;
  if (!user) {
    const next = new URLSearchParams({
      next: pathname + search + hash,
      ...(safe && { safe: '1' }),
    });
    return <Navigate to={`${SHELL_PATHS.logIn}?${next}`} replace />;
  }
  if (status === 'offline' && !route.offline) {
    return (
      <PageFailed
        nested={route.parent !== undefined}
        title={t('The site cannot be reached')}
        message={t('This page needs the server. It opens by itself when that answers again.')}
      />
    );
  }
  if (!isAllowed(route.access, user.role, user.rules)) {
    const away = <TurnAway role={user.role} to={route.deniedRedirect?.[user.role] ?? '/'} />;
    return typeof route.access === 'string' ? <AfterRefresh>{away}</AfterRefresh> : away;
  }
  return children;
}
