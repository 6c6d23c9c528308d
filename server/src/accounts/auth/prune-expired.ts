import type { Site } from '../../core/site';

const EXPIRING_TABLES = ['sessions', 'signUps', 'verificationCodes', 'passwordResets'] as const;

/** Only tidies up: whatever reads one of these rows checks its expiry itself. */
export async function pruneExpired(site: Site): Promise<void> {
  for (const table of EXPIRING_TABLES) {
    await site.db.write((trx) =>
      trx.deleteFrom(table).where('expiresAt', '<=', site.now()).execute(),
    );
  }
}
