import { SECOND } from '../../core/durations';
import type { Site } from '../../core/site';
import { countLoads } from '../versions/mark-version';
import { idOf, type VersionKey } from '../versions/module-versions';

const FLUSH_DELAY = 10 * SECOND;

type Counts = VersionKey & { loads: number; failures: number };

/** Counts reports in memory, because a commit for each page view would slow everything else. */
export class ReportTally {
  private pending = new Map<string, Counts>();
  private timer: NodeJS.Timeout | undefined;
  private writing = Promise.resolve();

  constructor(private readonly site: Site) {}

  add({ name, version }: VersionKey, { loads = 0, failures = 0 }: Partial<Counts>): void {
    const counts = this.pending.get(idOf({ name, version })) ?? {
      name,
      version,
      loads: 0,
      failures: 0,
    };
    counts.loads += loads;
    counts.failures += failures;
    this.pending.set(idOf(counts), counts);
    this.timer ??= setTimeout(() => void this.flush(), FLUSH_DELAY).unref();
  }

  /** Resolves once all that was added so far is stored, or kept for the next try. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.writing = this.writing.then(() => this.write()));
  }

  private async write(): Promise<void> {
    const batch = this.pending;
    this.pending = new Map();
    for (const counts of batch.values()) {
      // A row at a time, so that it cannot deadlock with a release that is marking two.
      await this.site.db
        .write((trx) => countLoads(trx, counts))
        .catch((error: unknown) => {
          this.add(counts, counts);
          this.site.log.error({ err: error }, 'Module reports could not be stored');
        });
    }
  }
}
