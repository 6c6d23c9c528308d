import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUSY_PATIENCE_MS, pauseBeforeRetry } from '@foyer-club/shared/internal/rules';
import type { Student } from './add-students';
import { Connection, jsonOf, type Reply } from './connection';
import { isRegistration, type Journeys, type Round, type Step } from './record-journey';

export interface Rush {
  port: number;
  eventId: string;
  /** Resolves when the last student is through. Those without a ticket then close their tabs. */
  over: Promise<unknown>;
  counts: { requests: number; retries: number; putOff: number };
}

const retryAfterOf = ({ head }: Reply): string | undefined => /retry-after: (\d+)/i.exec(head)?.[1];
const opensSession = ({ line }: Step): boolean => /\/auth\/(logIn|refresh)$/.test(line);

/** A student's browser: its connections, and what it has been told so far. */
class Visit {
  private readonly all: Connection[] = [];
  private readonly free: Connection[] = [];
  private readonly waiting: ((connection: Connection) => void)[] = [];
  private readonly values: Record<string, string>;
  hasSeat = false;

  constructor(
    private readonly rush: Rush,
    { userId, email, refreshToken }: Student,
    private readonly mostConnections: number,
  ) {
    this.values = { userId, email, refreshToken, eventId: rush.eventId, key: randomUUID() };
  }

  private fill({ text }: Step): string {
    if (!text.includes('{{')) return text;
    const filled = text.replace(/{{(\w+)}}/g, (_, name: string) => this.values[name]);
    const body = filled.slice(filled.indexOf('\r\n\r\n') + 4);
    return body ? filled.replace(/(?<=content-length: )\d+/i, `${body.length}`) : filled;
  }

  async send(step: Step): Promise<Reply> {
    if (this.free.length === 0 && this.all.length < this.mostConnections) {
      this.free.push(new Connection(this.rush.port));
      this.all.push(this.free[0]);
    }
    const connection =
      this.free.pop() ?? (await new Promise<Connection>((take) => this.waiting.push(take)));
    this.rush.counts.requests++;
    try {
      return await connection.send(this.fill(step), step.line.startsWith('POST'));
    } finally {
      const next = this.waiting.shift();
      if (next) next(connection);
      else this.free.push(connection);
    }
  }

  /** As the page does, it asks again for the HTML or an API call if the server says it is busy. */
  async take(step: Step): Promise<void> {
    const mayRetry = / \/(api|events)\//.test(step.line);
    const giveUpAt = performance.now() + BUSY_PATIENCE_MS;
    let reply = await this.send(step);
    while (reply.status === 503 && mayRetry && performance.now() < giveUpAt) {
      this.rush.counts.retries++;
      await sleep(pauseBeforeRetry(retryAfterOf(reply)));
      reply = await this.send(step);
    }

    if (isRegistration(step) && reply.status >= 400 && jsonOf(reply).code === 'event_full') return;
    if (reply.status >= 400)
      throw new Error(`${step.line}: ${reply.status} ${Buffer.concat(reply.body)}`);
    if (opensSession(step)) this.values.accessToken = jsonOf(reply).accessToken;
    if (isRegistration(step)) {
      this.values.qrCode = jsonOf(reply).data.qrCode;
      this.hasSeat = true;
    }
  }

  /** Gives the milliseconds spent waiting for the server. The pauses are the student's own. */
  async play(rounds: Round[]): Promise<number> {
    let waited = 0;
    for (const { pause, steps } of rounds) {
      if (pause > 0) await sleep(pause);
      const start = performance.now();
      await Promise.all(steps.map((step) => this.take(step)));
      waited += performance.now() - start;
    }
    return waited;
  }

  /** A ticket's holder needs the offline files now. Anybody else waits while the server is busy. */
  async storeSite([plan, ...files]: Step[]): Promise<void> {
    if (this.hasSeat) await this.take({ ...plan, text: plan.text.replace(/\?\S+/, '') });
    else {
      for (let reply; (reply = await this.send(plan)).status !== 200;) {
        if (reply.status !== 503) throw new Error(`${plan.line}: ${reply.status}`);
        this.rush.counts.putOff++;
        const pause = sleep(pauseBeforeRetry(retryAfterOf(reply)), 'again', { ref: false });
        if ((await Promise.race([pause, this.rush.over])) !== 'again') return;
      }
    }
    for (const file of files) await this.take(file);
  }

  close(): void {
    for (const connection of this.all) connection.close();
  }
}

/**
 * `verdict` gives how long the student waited for a seat or a refusal, and `end` comes when the tab
 * has closed. Either rejects if a request fails.
 */
export function replayStudent(rush: Rush, student: Student, { seated, refused }: Journeys) {
  const visit = new Visit(rush, student, seated.connections);
  const verdict = visit.play(seated.before);
  const end = verdict
    .then(() => {
      const { after, offline } = visit.hasSeat ? seated : refused;
      return Promise.all([visit.play(after), visit.storeSite(offline)]);
    })
    .finally(() => visit.close());
  return { verdict, end };
}
