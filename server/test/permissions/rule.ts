import type { Role } from '@foyer-club/shared/rules';
import type { Duty } from '../../src/core/policies/ties';
import type { Account, TestSite } from '../test-site';

export type Person = Role | 'visitor';

export const SIGNED_IN: Role[] = ['user', 'scanner', 'member', 'admin'];
export const EVERYBODY: Person[] = ['visitor', ...SIGNED_IN];

interface Scene {
  t: TestSite;
  /** For setting things up. Never the caller. */
  admin: Account;
  /** Whose record the call is about, if anybody's. */
  owner: Account;
}

interface Call {
  /** Left out when the route has no parameters. */
  path?: string;
  body?: object;
  headers?: Record<string, string>;
}

/** Who may call a route. It is written from what the product should do, not from the route. */
export interface Rule {
  /** For a route about one person's record: who may call it about somebody else's. */
  allowed: Person[];
  /** Who may call it about their own record. */
  owners?: Role[];
  /** Which staff of the event that `prepare` makes may call it, where `staffAllowed` guesses wrong. */
  staff?: Duty[];
  /** For a list: the staff who may call it, whichever event is theirs. */
  staffOfAny?: Duty[];
  /** Sets up a call that succeeds for anybody who is allowed to make it. */
  prepare?: (scene: Scene) => Call | Promise<Call>;
}

/** By method and route, without `/api`: `GET /user/:id`. */
export type Rules = Record<string, Rule>;

/**
 * For a call about an event: its hosts may do what an admin may, and its door staff what a scanner
 * may. But what is asked of a person's own records stays theirs.
 */
export function staffAllowed(route: string, { allowed, owners, staff }: Rule): Duty[] {
  if (staff) return staff;
  if (owners && route.includes(':userId')) return [];
  const like = { host: 'admin', door: 'scanner' } as const;
  return (['host', 'door'] as const).filter((duty) => allowed.includes(like[duty]));
}
