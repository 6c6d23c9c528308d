import type { LiveEvent } from '../rules/live';

type Read = (path: string, headers: Headers) => Promise<Response | undefined>;

interface Listener {
  paths: string[];
  headers: Headers;
  /** The last line for each path. */
  sent: Map<string, string>;
  controller: ReadableStreamDefaultController<Uint8Array>;
}

/** Plays the server's live stream: each watched path's reply at first, and again when it differs. */
export class CannedStream {
  private listener?: Listener;

  constructor(private readonly read: Read) {}

  open(paths: string[], headers: Headers, signal?: AbortSignal | null): Response {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        const listener = { paths, headers, controller, sent: new Map<string, string>() };
        this.listener = listener;
        signal?.addEventListener('abort', () => {
          if (this.listener === listener) this.listener = undefined;
          controller.close();
        });
      },
    });
    void this.push();
    return new Response(body);
  }

  async push(): Promise<void> {
    const { listener } = this;
    await Promise.allSettled((listener?.paths ?? []).map((path) => this.send(path, listener)));
  }

  private async send(path: string, listener?: Listener): Promise<void> {
    const reply = listener && (await this.read(path, listener.headers));
    if (!reply) return;
    const body = (await reply.json()) as { code: string; message: string };
    const event: LiveEvent = reply.ok
      ? { path, body }
      : { path, failure: { status: reply.status, code: body.code, message: body.message } };
    const line = `data: ${JSON.stringify(event)}\n\n`;
    if (listener !== this.listener || listener.sent.get(path) === line) return;
    listener.sent.set(path, line);
    listener.controller.enqueue(new TextEncoder().encode(line));
  }
}
