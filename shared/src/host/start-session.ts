import type { UnknownAction } from '@reduxjs/toolkit';
import { keepAwaitedCode } from '../session/awaited-code';
import { setLogOutOwed } from '../session/browser-memory';
import { signedIn, type Credentials } from '../session/session-slice';
import { tellOtherTabs } from './keep-session';

/** What follows every way of logging in. */
export function startSession(
  dispatch: (action: UnknownAction) => void,
  session: Credentials,
): void {
  setLogOutOwed(false);
  keepAwaitedCode(undefined);
  dispatch(signedIn(session));
  tellOtherTabs('loggedIn');
}
