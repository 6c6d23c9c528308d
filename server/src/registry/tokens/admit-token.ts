import { hashToken } from '../../core/secrets';
import { MINUTE } from '../../core/durations';
import type { AdmittedToken, TokenScope } from '../../core/http/callers';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';

/** Lets a secret scanner, and this server, tell a publishing token from any other. */
export const TOKEN_PREFIX = 'foyer_';

/** Refuses a token that may not make a call about the module `name`.  */
export async function admitToken(
  site: Site,
  token: string,
  scope: TokenScope,
  name: string | undefined,
): Promise<AdmittedToken | undefined> {
  if (!token.startsWith(TOKEN_PREFIX)) return undefined;
  const row = await site.db.read
    .selectFrom('moduleTokens')
    .selectAll()
    .where('hash', '=', hashToken(token))
    .executeTakeFirst();
  if (!row) throw refuse('token_unknown');
  if (scope === 'of this module' && row.module !== name) {
    throw refuse('token_for_other_module', { module: row.module, name });
  }

  const lastUsedAt = site.now();
  if (lastUsedAt - (row.lastUsedAt ?? 0) >= MINUTE) {
    await site.db.write((trx) =>
      trx.updateTable('moduleTokens').set({ lastUsedAt }).where('id', '=', row.id).execute(),
    );
  }
  return row;
}
