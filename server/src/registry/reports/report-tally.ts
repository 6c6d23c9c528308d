import { SECOND } from '../../core/durations';
import type { Site } from '../../core/site';
import { CRASHES_KEPT, storeCrashes } from '../crashes/store-crashes';
import type { CrashRow } from '../crashes/tables';
import { countLoads } from '../versions/mark-version';
import { idOf, type VersionKey } from '../versions/module-versions';

const FLUSH_DELAY = 10 * SECOND;

type Counts = VersionKey & { loads: number; failures: number };

/** Counts reports in memory, because a commit for each page view would slow everything else. */
export class ReportTally {
  private pending = new Map<string, Counts>();
  /** By module. */
  private crashes = new Map<string, CrashRow[]>();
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
    this.flushLater();
  }

  addCrash(crash: CrashRow): void {
    const ofModule = this.crashes.get(crash.name) ?? [];
    this.crashes.set(crash.name, ofModule);
    const alike = ofModule.filter(({ signedIn }) => signedIn === crash.signedIn);
    const known = alike.find(({ id }) => id === crash.id);
    if (known) Object.assign(known, { count: known.count + 1, lastAt: crash.lastAt });
    else if (alike.length < CRASHES_KEPT) ofModule.push(crash);
    this.flushLater();
  }

  private flushLater(): void {
    this.timer ??= setTimeout(() => void this.flush(), FLUSH_DELAY).unref();
  }

  /** Resolves once all that was added so far is stored. Counts that were not are tried again. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.writing = this.writing.then(() => this.write()));
  }

  private async write(): Promise<void> {
    const { pending: batch, crashes } = this;
    this.pending = new Map();
    this.crashes = new Map();
    for (const counts of batch.values()) {
      // A row at a time, so that it cannot deadlock with a release that is marking two.
      await this.site.db
        .write((trx) => countLoads(trx, counts))
        .catch((error: unknown) => {
          this.add(counts, counts);
          this.site.log.error({ err: error }, 'Module reports could not be stored');
        });
    }
    for (const [name, ofModule] of crashes) {
      await storeCrashes(this.site, name, ofModule).catch((error: unknown) =>
        this.site.log.error({ err: error }, 'A module’s crashes could not be stored'),
      );
    }
  }
}
