import type { Person } from '../policies/ties';
import type { Site } from '../site';

/** The person behind a request, as the database knows them now. */
export interface Actor extends Person {
  name: string;
  email: string;
  sessionId: string;
}

export type TokenScope = 'of this module' | 'of any module';

/** A publishing token that was admitted in place of a person. */
export interface AdmittedToken {
  module: string;
  label: string;
  createdBy: string;
  createdById: string | null;
}

/** How the floors above tell who holds a bearer. */
export interface Authenticators {
  /** Undefined when the bearer names no session that still holds. */
  person(site: Site, bearer: string): Promise<Actor | undefined>;
  /** Undefined when the bearer is no publishing token. Refuses one that may not call about `module`. */
  token(
    site: Site,
    bearer: string,
    scope: TokenScope,
    module: string | undefined,
  ): Promise<AdmittedToken | undefined>;
}
