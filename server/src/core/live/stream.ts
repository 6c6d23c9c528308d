import { hash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Language, LiveFailure } from '@foyer-club/shared/internal/rules';
import type { Actor } from '../http/callers';
import { outageOf } from '../http/unavailable';
import { speaking } from '../languages/speaking';
import { onceEach } from '../once-each';
import { Refusal } from '../refusal';
import { refuse } from '../refusals/catalog';
import { say } from '../refusals/wording';
import type { Site } from '../site';
import type { ReadReply, Round } from './watchable';

/** A reader with this much still unsent is passed over, and later gets only the newest replies. */
const MOST_BACKLOG_BYTES = 256 * 1024;

export interface Reader {
  /** Undefined for a visitor. */
  userId: string | undefined;
  language: Language;
  /** Who they are now. Throws a `Refusal` once their session or token has ended. */
  identify(): Promise<Actor | undefined>;
}

export interface Watch {
  path: string;
  /** Undefined when no floor knows the path. */
  read: ReadReply | undefined;
}

interface Encoded {
  /** The event's end, from after its path. */
  tail: Buffer;
  digest: string;
}

function encode(reply: { body: object } | { failure: LiveFailure }): Encoded {
  const tail = Buffer.from(`${JSON.stringify(reply).slice(1)}\n\n`);
  return { tail, digest: hash('sha256', tail, 'base64') };
}

const encodeBody = onceEach((body: object) => encode({ body }));

const encodeRefusal = ({ status, reason }: Refusal): Encoded =>
  encode({ failure: { status, code: reason.code, message: say(reason) } });

/** One open reply, and what its reader was last told about each path. */
export class Stream {
  /** The state of the site that the reader is up to date with. */
  stamp: string | undefined;
  private readonly told = new Map<string, string>();
  private wasBehind = false;

  constructor(
    private readonly site: Site,
    private readonly response: ServerResponse,
    readonly reader: Reader,
    private readonly watches: Watch[],
  ) {}

  get backlog(): number {
    return this.response.writableLength;
  }

  private get isOpen(): boolean {
    return !this.response.writableEnded && !this.response.destroyed;
  }

  /** Sends the replies that have changed. Throws only in an outage, and then changes nothing. */
  async update(round: Round, stamp: string): Promise<void> {
    if (!this.isOpen || this.backlog > MOST_BACKLOG_BYTES) return;
    await speaking(this.reader.language, async () => {
      let actor: Actor | undefined;
      try {
        actor = await this.reader.identify();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        for (const { path } of this.watches) this.tell(path, encodeRefusal(error));
        return this.end();
      }
      const replies = await Promise.all(
        this.watches.map(
          async (watch) => [watch.path, await this.read(watch, round, actor)] as const,
        ),
      );
      for (const [path, reply] of replies) this.tell(path, reply);
      this.stamp = stamp;
      if (!this.watches.some(({ read }) => read)) this.end();
    });
  }

  private async read({ read }: Watch, round: Round, actor: Actor | undefined): Promise<Encoded> {
    if (!read) return encodeRefusal(refuse('live_path_unknown'));
    try {
      return encodeBody(await read(round, actor));
    } catch (error) {
      if (error instanceof Refusal) return encodeRefusal(error);
      if (outageOf(error)) throw error;
      this.site.log.error({ err: error }, 'A watched reply could not be made');
      return encodeRefusal(refuse('server_error'));
    }
  }

  private tell(path: string, { tail, digest }: Encoded): void {
    if (!this.isOpen || this.told.get(path) === digest) return;
    this.told.set(path, digest);
    this.response.write(`data: {"path":${JSON.stringify(path)},`);
    this.response.write(tail);
  }

  /** Shows both ends that the connection lives. Drops a reader who was behind at two beats running. */
  beat(): void {
    const isBehind = this.backlog > 0;
    if (isBehind && this.wasBehind) this.response.destroy();
    else if (this.isOpen) this.response.write(':\n\n');
    this.wasBehind = isBehind;
  }

  end(): void {
    if (this.isOpen) this.response.end();
  }

  /** Ends it without waiting for a slow reader. */
  cut(): void {
    if (this.backlog > 0) this.response.destroy();
    else this.end();
  }
}
