import { PRIVATE_PREFIX } from '../rules/internal';
import { privateStore } from './private-store';

/** Whether a private store whose name ends in `-drafts` holds something of this person's. */
export async function hasDrafts(userId: string): Promise<boolean> {
  for (const { name = '' } of await indexedDB.databases()) {
    if (!name.startsWith(PRIVATE_PREFIX) || !name.endsWith('-drafts')) continue;
    const drafts = await privateStore(name.slice(PRIVATE_PREFIX.length)).entries();
    if (drafts.some(([key]) => key.startsWith(userId))) return true;
  }
  return false;
}
