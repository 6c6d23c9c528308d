import type { Site } from '../../core/site';

/** Only tidies up: whatever reads one of these rows checks its expiry itself. */
export async function pruneExpired({ db, now }: Site): Promise<void> {
  const expired = ['expiresAt', '<=', now()] as const;
  // A transaction each, so that none holds one table's rows while it waits for another's.
  await db.write((trx) =>
    trx
      .deleteFrom('sessions')
      .where(...expired)
      .execute(),
  );
  await db.write((trx) =>
    trx
      .deleteFrom('signUps')
      .where(...expired)
      .execute(),
  );
  await db.write((trx) =>
    trx
      .deleteFrom('verificationCodes')
      .where(...expired)
      .execute(),
  );
  await db.write((trx) =>
    trx
      .deleteFrom('passwordResets')
      .where(...expired)
      .execute(),
  );
}
