// What outlives a page load. The access token never does.
import type { SignedInUser } from './session-slice';

const USER_KEY = 'foyer:user';
const SIGNED_IN_COOKIE = 'foyer_signed_in';
const LOG_OUT_OWED_COOKIE = 'foyer_log_out_owed';
const LONGEST_SESSION_SECONDS = 30 * 24 * 60 * 60;

const hasCookie = (name: string): boolean => document.cookie.split('; ').includes(`${name}=1`);

/** The server sets this readable twin of its refresh cookie, which spares visitors a refused call. */
export function mayHaveSession(): boolean {
  return hasCookie(SIGNED_IN_COOKIE);
}

/** Whether the person logged out, and the server has yet to hear of it. */
export function isLogOutOwed(): boolean {
  return hasCookie(LOG_OUT_OWED_COOKIE);
}

export function setLogOutOwed(owed: boolean): void {
  const maxAge = owed ? LONGEST_SESSION_SECONDS : 0;
  document.cookie = `${LOG_OUT_OWED_COOKIE}=1; path=/; max-age=${maxAge}; samesite=strict`;
}

export function rememberUser(user: SignedInUser | null): void {
  try {
    if (user) localStorage.setItem(USER_KEY, JSON.stringify(user, ['id', 'name', 'role', 'rules']));
    else localStorage.removeItem(USER_KEY);
  } catch {
    // Storage is blocked or full. Only the offline screens miss it.
  }
}

export function recallUser(): SignedInUser | undefined {
  try {
    const stored = localStorage.getItem(USER_KEY);
    if (!stored) return undefined;
    // What release 0.2.0 remembered has no rules.
    const { rules = [], ...user } = JSON.parse(stored) as SignedInUser;
    return { ...user, rules, email: '' };
  } catch {
    return undefined;
  }
}

/** An iPhone starts a Home Screen app with Safari's cookies. This gets it a session of its own. */
export function markHomeScreenApp(): void {
  if ((navigator as { standalone?: boolean }).standalone)
    document.cookie = `foyer_in_app=1; path=/; max-age=${LONGEST_SESSION_SECONDS}`;
}
