import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { wordName } from '../../core/languages/stand-ins';
import { hashToken, newToken } from '../../core/secrets';
import { newId } from '../../core/database/new-id';
import { type Named, unlessDeleted, nameToken, COMMAND_LINE } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { moduleName } from '../versions/manifest-schema';
import type { ModuleToken } from '../platform-replies';
import { TOKEN_PREFIX } from './admit-token';
import type { TokenRow } from './tables';

export const tokenForm = z.object({
  module: moduleName,
  label: z
    .string()
    .trim()
    .max(LIMITS.tokenLabelLength, {
      error: () => t('A label is {most} characters or less.', { most: LIMITS.tokenLabelLength }),
    })
    .default(''),
});

export function presentToken(row: TokenRow): ModuleToken {
  const { id, module, label, createdBy, createdAt, lastUsedAt } = row;
  return {
    id,
    module,
    label,
    createdBy: wordName(createdBy),
    createdAt: toIso(createdAt),
    lastUsedAt: lastUsedAt === null ? undefined : toIso(lastUsedAt),
  };
}

/** The module need not exist: a team's first publish makes it. Only the token's hash is kept. */
export async function createToken(
  site: Site,
  form: z.infer<typeof tokenForm>,
  by: Named,
): Promise<{ token: string; data: ModuleToken }> {
  const token = TOKEN_PREFIX + newToken();
  const data = await site.db.write(async (trx) => {
    const maker = await unlessDeleted(trx, site, by);
    const row = {
      ...form,
      id: newId(),
      hash: hashToken(token),
      // It ends a sentence: “Token made by the command line”.
      createdBy: by === COMMAND_LINE ? 'the command line' : maker.name,
      createdById: maker.id,
      createdAt: site.now(),
      lastUsedAt: null,
    };
    await trx.insertInto('moduleTokens').values(row).execute();
    await record(trx, site, 'token.created', { by, subject: { id: row.id, name: nameToken(row) } });
    return presentToken(row);
  });
  return { token, data };
}
