import { MINUTE } from '../../durations';
import { TooManyRequests } from '../../http/rate-limit';
import type { Site } from '../../site';

/** A whole campus shares one address: this is 2,000 people who each load five modules. */
export const REPORTS_PER_NETWORK = 10_000;
export const FAILURES_PER_PERSON = 60;

/** Limits for a minute. Unlike the site's others they are kept in memory, as the counts are. */
export function createReportLimiter(site: Site): (sender: string, most: number) => void {
  const counts = new Map<string, number>();
  let resetsAt = 0;

  return (sender, most) => {
    const now = site.now();
    if (now >= resetsAt) {
      counts.clear();
      resetsAt = now + MINUTE;
    }
    const count = (counts.get(sender) ?? 0) + 1;
    counts.set(sender, count);
    if (count > most) throw new TooManyRequests({ what: 'reports' }, resetsAt - now);
  };
}
