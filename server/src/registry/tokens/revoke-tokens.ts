import type { Transaction } from '../../core/database/open-database';

export async function revokeTokensOf(trx: Transaction, module: string): Promise<void> {
  await trx.deleteFrom('moduleTokens').where('module', '=', module).execute();
}
