import { hashToken } from '../../core/secrets';
import { MINUTE } from '../../core/durations';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';

/** Lets a secret scanner, and this server, tell a publishing token from any other. */
export const TOKEN_PREFIX = 'foyer_';

export type TokenScope = 'of this module' | 'of any module';

export const isPublishingToken = (bearer: string): boolean => bearer.startsWith(TOKEN_PREFIX);

/** Refuses a token that may not make a call about the module `name`. Gives its name for the history. */
export async function admitToken(
  site: Site,
  token: string,
  scope: TokenScope,
  name: string | undefined,
): Promise<string> {
  const row = await site.db.read
    .selectFrom('moduleTokens')
    .selectAll()
    .where('hash', '=', hashToken(token))
    .executeTakeFirst();
  if (!row) throw new Refusal(401, 'This publishing token is unknown here, or was revoked.');
  if (scope === 'of this module' && row.module !== name) {
    throw new Refusal(403, `This token is for ${row.module}, not for ${name}.`);
  }

  const lastUsedAt = site.now();
  if (lastUsedAt - (row.lastUsedAt ?? 0) >= MINUTE) {
    await site.db.write((trx) =>
      trx.updateTable('moduleTokens').set({ lastUsedAt }).where('id', '=', row.id).execute(),
    );
  }
  return row.label ? `Token “${row.label}”` : `Token made by ${row.createdBy}`;
}
