import { toast, useSession } from '@foyer-club/shared';
import { usePlatform } from '@foyer-club/shared/host';
import { SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { isAllowed, type Role, type RouteDeclaration } from '@foyer-club/shared/rules';
import { useEffect, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { PageFailed, PageWaiting } from '../routes/page-states';

const NO_PERMISSION = 'You do not have permission to access this link.';
const MEMBERS_ONLY_BLOG = 'Members are only allowed to access blog-related pages.';

function TurnAway({ role, to }: { role: Role; to: string }): ReactNode {
  useEffect(() => toast.error(role === 'member' ? MEMBERS_ONLY_BLOG : NO_PERMISSION), [role]);
  return <Navigate to={to} replace />;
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
        title="The site cannot be reached"
        message="This page needs the server. It opens by itself when that answers again."
      />
    );
  }
  if (!isAllowed(route.access, user.role, user.rules)) {
    return <TurnAway role={user.role} to={route.deniedRedirect?.[user.role] ?? '/'} />;
  }
  return children;
}
