import { LIMITS } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { hashToken, newToken } from '../../core/secrets';
import { newId } from '../../core/database/new-id';
import type { Site } from '../../core/site';
import { moduleName } from '../versions/manifest-schema';
import type { ModuleToken } from '../platform-replies';
import type { PlatformTables } from '../tables';
import { TOKEN_PREFIX } from './admit-token';

export const tokenForm = z.object({
  module: moduleName,
  label: z
    .string()
    .trim()
    .max(LIMITS.tokenLabelLength, `A label is ${LIMITS.tokenLabelLength} characters or less.`)
    .default(''),
});

export function presentToken(row: PlatformTables['moduleTokens']): ModuleToken {
  const { id, module, label, createdBy, createdAt, lastUsedAt } = row;
  return {
    id,
    module,
    label,
    createdBy,
    createdAt: new Date(createdAt).toISOString(),
    lastUsedAt: lastUsedAt === null ? undefined : new Date(lastUsedAt).toISOString(),
  };
}

/** The module need not exist: a team's first publish makes it. Only the token's hash is kept. */
export async function createToken(
  site: Site,
  form: z.infer<typeof tokenForm>,
  createdBy: string,
): Promise<{ token: string; data: ModuleToken }> {
  const token = TOKEN_PREFIX + newToken();
  const row = {
    ...form,
    id: newId(),
    hash: hashToken(token),
    createdBy,
    createdAt: site.now(),
    lastUsedAt: null,
  };
  await site.db.write((trx) => trx.insertInto('moduleTokens').values(row).execute());
  return { token, data: presentToken(row) };
}
