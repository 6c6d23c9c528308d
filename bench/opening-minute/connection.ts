// Bare sockets, since the replayer shares its cores with the server that it measures.
import { connect, type Socket } from 'node:net';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

/** As long as the page waits for a silent server. */
const PATIENCE_MILLISECONDS = 30_000;
const LAST_CHUNK = '0\r\n\r\n';

const received = Buffer.allocUnsafe(256 * 1024);

export interface Reply {
  status: number;
  head: string;
  /** Only if it was asked for. */
  body: Buffer[];
}

export function jsonOf({ head, body }: Reply) {
  let bytes: Buffer = Buffer.concat(body);
  if (/transfer-encoding: chunked/i.test(head)) bytes = joinChunks(bytes);
  if (/content-encoding: br/i.test(head)) bytes = brotliDecompressSync(bytes);
  if (/content-encoding: gzip/i.test(head)) bytes = gunzipSync(bytes);
  return JSON.parse(bytes.toString());
}

function joinChunks(bytes: Buffer): Buffer {
  const start = bytes.indexOf('\r\n') + 2;
  const end = start + parseInt(bytes.toString('latin1', 0, start), 16);
  if (end === start) return Buffer.alloc(0);
  return Buffer.concat([bytes.subarray(start, end), joinChunks(bytes.subarray(end + 2))]);
}

/** One request at a time, as a browser uses HTTP/1.1. */
export class Connection {
  private readonly socket: Socket;
  private onData?: (data: Buffer) => void;
  private onFailure?: (error: Error) => void;

  constructor(port: number) {
    const callback = (length: number): boolean => {
      this.onData?.(received.subarray(0, length));
      return true;
    };
    const onread = { buffer: received, callback };
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread })
      .setTimeout(PATIENCE_MILLISECONDS)
      .on('timeout', () => this.onFailure?.(new Error('No answer came')))
      .on('error', (error) => this.onFailure?.(error))
      .on('close', () => this.onFailure?.(new Error('The connection closed')));
  }

  send(request: string, keepsBody = false): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.socket.destroyed) throw new Error('The connection closed');
      let reply: Reply | undefined;
      /** NaN for a chunked reply. */
      let missing = NaN;
      let tail = '';
      this.onFailure = reject;
      this.onData = (data) => {
        if (!reply) {
          const start = data.indexOf('\r\n\r\n') + 4;
          const head = data.toString('latin1', 0, start);
          reply = { status: Number(head.slice(9, 12)), head, body: [] };
          missing = reply.status === 304 ? 0 : Number(/content-length: (\d+)/i.exec(head)?.[1]);
          data = data.subarray(start);
        }
        if (keepsBody) reply.body.push(Buffer.from(data));
        missing -= data.length;
        if (Number.isNaN(missing)) tail = (tail + data.subarray(-5).toString('latin1')).slice(-5);
        if (missing === 0 || tail === LAST_CHUNK) resolve(reply);
      };
      this.socket.write(request);
    });
  }

  close(): void {
    this.socket.destroy();
  }
}
