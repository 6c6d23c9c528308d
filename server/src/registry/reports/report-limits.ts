import { MINUTE } from '../../core/durations';
import { checkLimits, countUse, TooManyRequests, type RateLimit } from '../../core/http/rate-limit';
import type { Site } from '../../core/site';
import { reason } from '../refusals';

/** A whole campus shares one address: this is 2,000 people who each load five modules. */
export const REPORTS_PER_NETWORK = 10_000;
export const FAILURES_PER_PERSON = 60;
/** A commit for each page view would slow everything else, so an address is counted in batches. */
export const BATCH = 500;

const usedUp: RateLimit['usedUp'] = (wait) => reason('too_many_reports', wait);

async function use(site: Site, key: string[], most: number): Promise<void> {
  const limits: RateLimit[] = [{ key: ['reports', ...key], most, window: MINUTE, usedUp }];
  // Asked first, so that a flood costs no transactions.
  await checkLimits(site.db.read, site, limits);
  await site.db.write((trx) => countUse(trx, site, limits));
}

export const limitPerson = (site: Site, userId: string): Promise<void> =>
  use(site, ['by', userId], FAILURES_PER_PERSON);

/** Each process gives an address one batch a minute. It draws the rest from what all of them share. */
export function createNetworkLimiter(site: Site): (network: string) => Promise<void> {
  const senders = new Map<string, { count: number; isRefused: Promise<boolean> }>();
  let resetsAt = 0;

  return async (network) => {
    const now = site.now();
    if (now >= resetsAt) {
      senders.clear();
      resetsAt = now + MINUTE;
    }
    const sender = senders.get(network) ?? { count: 0, isRefused: Promise.resolve(false) };
    senders.set(network, sender);
    if (sender.count > 0 && sender.count % BATCH === 0) {
      sender.isRefused = use(site, ['from', network], REPORTS_PER_NETWORK / BATCH - 1).then(
        () => false,
        // A database that is out for a moment must not cost the address a whole batch.
        (error: unknown) => error instanceof TooManyRequests,
      );
    }
    sender.count++;
    if (await sender.isRefused) throw new TooManyRequests({ usedUp }, resetsAt - now);
  };
}
