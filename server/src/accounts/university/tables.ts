/** Who an account is at the university's sign-in provider. */
export interface IdentityRow {
  userId: string;
  issuer: string;
  /** The provider's lasting id for the person, which outlives a change of address. */
  subject: string;
  linkedAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    identities: IdentityRow;
  }
}
