export interface SessionRow {
  id: string;
  userId: string;
  /** 1 when the session outlives the browser. */
  remembered: number;
  /** 1 when it is held by the site as a Home Screen app. */
  inApp: number | null;
  /** 1 when it was opened by a mailed code or a university sign-in, as no admin's may be. */
  passwordless: number | null;
  expiresAt: number;
}

export interface RefreshTokenRow {
  tokenHash: string;
  sessionId: string;
  /** One more than that of the token that it was given in exchange for. */
  generation: number;
  /** When the browser showed that it holds a token to use instead. */
  supersededAt: number | null;
  /** The session that a Home Screen app got for its copy of this token. */
  copiedTo: string | null;
}

/** One attempt to sign up. An address can have several, even when it has an account. */
export interface SignUpRow {
  id: string;
  browserHash: string;
  name: string;
  email: string;
  passwordHash: string;
  phoneNumber: string;
  college: string;
  major: string;
  expiresAt: number;
}

export interface VerificationCodeRow {
  /** What the code confirms: a sign-up attempt, an account's new or present address, or a log-in. */
  subject: string;
  /** Changes with the code, which cancels a mail that is still queued. */
  id: string;
  /** Null until the mail is sent. */
  codeHash: string | null;
  validUntil: number | null;
  tries: number;
  /** The event at which a log-in code was asked for. */
  eventId: string | null;
  /** For a log-in code that was used: a hash of that call's idempotency key. */
  spentBy: string | null;
  /** Well after `validUntil`, so that a mail that is being retried still finds its row. */
  expiresAt: number;
}

export interface PasswordResetRow {
  tokenHash: string;
  userId: string;
  /** Where the link was sent. It works only while that is the account's address. */
  email: string;
  expiresAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    sessions: SessionRow;
    refreshTokens: RefreshTokenRow;
    signUps: SignUpRow;
    verificationCodes: VerificationCodeRow;
    passwordResets: PasswordResetRow;
  }
}
