import { settleLogOut } from '../session/auth-call';
import { setLogOutOwed } from '../session/browser-memory';
import type { SessionStore } from '../session/refresh-session';
import { signedOut } from '../session/session-slice';
import { tellOtherTabs } from './keep-session';
import { wipePrivateData } from './wipe-private-data';

/** Ends the session here at once, and on the server now or before the next refresh. */
export async function logOut(store: SessionStore): Promise<void> {
  setLogOutOwed(true);
  store.dispatch(signedOut());
  tellOtherTabs('loggedOut');
  await Promise.all([settleLogOut(), wipePrivateData()]);
}
