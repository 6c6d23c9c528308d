import { toast } from '../platform/toast';
import { t } from '../rules';
import { BUSY_CODE, BUSY_PATIENCE_MS, pauseBeforeRetry } from '../rules/busy';
import { readFailure } from './failure';
import type { Outcome } from './send-request';

/** Repeats a call for as long as the server says that it is too busy to begin it. */
export async function retryWhileBusy(
  send: () => Promise<Outcome>,
  isWanted: () => boolean,
): Promise<Outcome> {
  const giveUpAt = Date.now() + BUSY_PATIENCE_MS;
  for (;;) {
    const outcome = await send();
    if (readFailure(outcome.error, '').code !== BUSY_CODE || Date.now() > giveUpAt) return outcome;
    toast.info(t('Many people are here at once. Stay on this page: it tries again by itself.'));
    const pause = pauseBeforeRetry(outcome.meta?.response?.headers.get('retry-after'));
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (!isWanted()) return outcome;
  }
}
