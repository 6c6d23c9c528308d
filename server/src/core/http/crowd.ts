import { SECOND } from '../durations';
import { onceEach } from '../once-each';
import type { Site } from '../site';

/** Counts and not times, so that a machine which is merely slow refuses nothing. */
export const CROWD = {
  /** With this many reads in line, or more than this many in a second, what can wait is put off. */
  putOff: { inLine: 100, aSecond: 400 },
  /** Newcomers are turned away first, so that those who are half-way can finish. */
  refusePages: 500,
  refuseCalls: 2000,
};

/** The reads that have lately come to this process. */
class Crowd {
  /** Each starts a read that is waiting for its turn. */
  readonly line: (() => void)[] = [];
  private reads = { second: 0, current: 0, last: 0 };

  constructor(private readonly now: () => number) {}

  private readsNow(): Crowd['reads'] {
    const second = Math.floor(this.now() / SECOND);
    const age = second - this.reads.second;
    if (age !== 0) this.reads = { second, current: 0, last: age === 1 ? this.reads.current : 0 };
    return this.reads;
  }

  countRead(): void {
    this.readsNow().current++;
  }

  isLarge(): boolean {
    const { current, last } = this.readsNow();
    const { inLine, aSecond } = CROWD.putOff;
    return this.line.length >= inLine || Math.max(current, last) > aSecond;
  }
}

export const crowdOf = onceEach((site: Site) => new Crowd(site.now));
