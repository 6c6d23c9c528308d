// No list of changes is kept. When the database's version has moved, every watched reply is read
// again, so no change can be missed, whichever process made it and in whatever order it committed.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LIVE } from '@foyer-club/shared/internal/rules';
import { inBatches } from '../database/in-batches';
import { SECOND } from '../durations';
import { giveWay } from '../heavy-work/give-way';
import { Busy } from '../http/busy';
import { inEnglish } from '../languages/speaking';
import { onceEach } from '../once-each';
import { refuse } from '../refusals/catalog';
import { repeat, type Stoppable } from '../repeat';
import type { Site } from '../site';
import type { Stream } from './stream';
import { Round } from './watchable';

/** For each process. None goes by address, since a whole campus shares one. */
export const STREAM_LIMITS = {
  inAll: 4000,
  /** So that visitors cannot take every place. */
  visitors: 2000,
  anAccount: 10,
  backlogBytes: 64 * 1024 * 1024,
};

/** From one round's start to the next, so a burst of changes makes one reply. */
const PERIOD = 0.5 * SECOND;
const SHORTEST_PAUSE = 0.1 * SECOND;
/** How soon what only the clock changes is noticed, such as a token's end. */
const CLOCK_STEP = 10 * SECOND;
/** Streams that are read together, and so share their trips to the database. */
const GROUP_SIZES = { courteous: 16, late: 128 };
/** How long a round goes on waiting for quiet moments. Two rounds and a pause must fit in 2 seconds. */
const COURTESY = 0.4 * SECOND;
const RETRY_SECONDS = 20;

/** This process's open streams. It asks the database nothing while there are none. */
class Hub {
  private readonly streams = new Set<Stream>();
  /** Those that have had their first turn. */
  private readonly greeted = new WeakSet<Stream>();
  private readonly countsByUser = new Map<string | undefined, number>();
  private running: Stoppable[] = [];

  constructor(private readonly site: Site) {}

  get size(): number {
    return this.streams.size;
  }

  /** Throws unless there is room for one more stream of this person's, or of a visitor's. */
  checkRoom(userId: string | undefined): void {
    const { inAll, visitors, anAccount } = STREAM_LIMITS;
    const count = this.countsByUser.get(userId) ?? 0;
    if (userId && count >= anAccount) throw refuse('live_too_many_streams', { most: anAccount });
    if (this.size >= inAll || count >= visitors) throw new Busy(RETRY_SECONDS);
  }

  add(stream: Stream): void {
    this.streams.add(stream);
    this.count(stream, 1);
    if (this.size === 1) inEnglish(() => this.start());
    void this.greet(this.site, stream);
  }

  remove(stream: Stream): void {
    if (!this.streams.delete(stream)) return;
    this.count(stream, -1);
    if (this.size === 0) for (const work of this.running.splice(0)) void work.stop();
  }

  stop(): void {
    for (const stream of this.streams) {
      stream.cut();
      this.remove(stream);
    }
  }

  private count({ reader: { userId } }: Stream, change: number): void {
    const count = (this.countsByUser.get(userId) ?? 0) + change;
    if (count > 0) this.countsByUser.set(userId, count);
    else this.countsByUser.delete(userId);
  }

  private start(): void {
    this.running = [
      repeat(async () => {
        const due = performance.now() + PERIOD;
        await this.update([...this.streams].filter((stream) => this.greeted.has(stream)));
        this.shedBacklog();
        return Math.max(due - performance.now(), SHORTEST_PAUSE);
      }),
      // Apart from the rounds, so that streams outlast a database that hangs.
      repeat(() => {
        for (const stream of this.streams) if (this.greeted.has(stream)) stream.beat();
        return Promise.resolve(LIVE.heartbeatMs);
      }),
    ];
  }

  /** Newcomers wait for no round, and those who come together share one of their own. */
  private readonly greet = inBatches<Stream, void>(async (_site, newcomers) => {
    await this.update(newcomers);
    return newcomers.map((stream) => void this.greeted.add(stream));
  });

  /** Whoever it fails to bring up to date keeps their old stamp, and is due in the next round. */
  private async update(streams: Stream[]): Promise<void> {
    if (streams.length === 0) return;
    const { db, now, log } = this.site;
    const courteousUntil = performance.now() + COURTESY;
    try {
      // Read before the data, so that a write in between causes another round.
      const version = await db.dataVersion({ withSessions: true });
      const stamp = `${version} ${Math.floor(now() / CLOCK_STEP)}`;
      const due = streams.filter((stream) => stream.stamp !== stamp);
      const round = new Round();
      while (due.length > 0) {
        const isLate = performance.now() > courteousUntil;
        const group = due.splice(0, isLate ? GROUP_SIZES.late : GROUP_SIZES.courteous);
        const updates = group.map((stream) => stream.update(round, stamp));
        // All end before any fails, so that an older reply can never overtake the next round's.
        await Promise.allSettled(updates);
        await Promise.all(updates);
        if (due.length > 0) await (isLate ? nextTurn() : giveWay());
      }
    } catch (error) {
      if (this.size > 0) log.warn({ err: error }, 'Open pages could not be brought up to date');
    }
  }

  private shedBacklog(): void {
    const behind = [...this.streams].filter(({ backlog }) => backlog > 0);
    const bytes = behind.reduce((sum, { backlog }) => sum + backlog, 0);
    if (bytes > STREAM_LIMITS.backlogBytes) for (const stream of behind) stream.cut();
  }
}

export const hubOf = onceEach((site: Site) => new Hub(site));
