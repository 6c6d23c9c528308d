import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Role, RuleName } from '../rules';

/** The signed-in person. */
export interface SignedInUser {
  id: string;
  name: string;
  /** Empty while the session is `offline`. */
  email: string;
  role: Role;
  /** The rules that they hold for anything. The server decides for each record. */
  rules: RuleName[];
  /** The code of the language that they saved, if any. */
  language?: string | null;
  /** From outside the club's e-mail domains, so only for events that are open to anyone. */
  isGuest?: boolean;
  /** False for somebody who logs in without one. */
  hasPassword?: boolean;
}

/** `offline`: the server could not be reached, and the user is the one this browser remembers. */
export type SessionStatus = 'restoring' | 'signedOut' | 'signedIn' | 'offline';

export interface SessionState {
  status: SessionStatus;
  accessToken: string;
  userData: SignedInUser | null;
  /** False when the session ends with the browser. */
  remembered?: boolean;
}

export interface Credentials {
  accessToken: string;
  userData: SignedInUser;
  remembered?: boolean;
}

const initialState: SessionState = { status: 'restoring', accessToken: '', userData: null };

export const sessionSlice = createSlice({
  name: 'auth',
  initialState,
  reducers: {
    signedIn: (_state, { payload }: PayloadAction<Credentials>): SessionState => ({
      status: 'signedIn',
      accessToken: payload.accessToken,
      userData: payload.userData,
      remembered: payload.remembered,
    }),
    signedOut: (): SessionState => ({ ...initialState, status: 'signedOut' }),
    resumedOffline: (_state, { payload }: PayloadAction<SignedInUser>): SessionState => ({
      status: 'offline',
      accessToken: '',
      userData: payload,
    }),
  },
});

export const { signedIn, signedOut, resumedOffline } = sessionSlice.actions;

export function selectSession(state: unknown): SessionState {
  return (state as { auth: SessionState }).auth;
}
