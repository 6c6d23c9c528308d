import { useCallback } from 'react';
import { useStore } from 'react-redux';
import { useNavigate } from 'react-router';
import { logOut } from '../host/log-out';

/**
 * A function that does what Log Out does, without its question: it goes to the home page, ends the
 * session in this browser's tabs and wipes what was stored for it.
 */
export function useEndSession(): () => Promise<void> {
  const store = useStore();
  const navigate = useNavigate();
  return useCallback(() => {
    // In this order, a form with unsaved text sees that it has no say in the matter.
    const loggedOut = logOut(store);
    void navigate('/');
    return loggedOut;
  }, [store, navigate]);
}
