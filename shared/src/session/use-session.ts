import { useCallback, useMemo } from 'react';
import { useSelector, useStore } from 'react-redux';
import { refreshSession } from './refresh-session';
import { selectSession, type SessionStatus, type SignedInUser } from './session-slice';

/** Who is using the site. */
export interface Session {
  status: SessionStatus;
  /** Undefined while the session is `restoring` or `signedOut`. */
  user: SignedInUser | undefined;
}

/** The current session. On a guarded route there is always a `user`. */
export function useSession(): Session {
  const { status, userData } = useSelector(selectSession);
  return useMemo(() => ({ status, user: userData ?? undefined }), [status, userData]);
}

/** The signed-in person, for the pages of guarded routes. It throws anywhere else. */
export function useUser(): SignedInUser {
  const { user } = useSession();
  if (!user) throw new Error('useUser is for guarded routes. Elsewhere, call useSession.');
  return user;
}

/** A function that reads the session from the server again, for after a change to one's own account. */
export function useRefreshSession(): () => Promise<void> {
  const store = useStore();
  return useCallback(() => refreshSession(store), [store]);
}
