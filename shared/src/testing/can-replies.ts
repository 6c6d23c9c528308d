import { CannedStream } from './canned-stream';
import { CannedUpload } from './canned-upload';

/** A call that the code under test made. */
export interface Call {
  /** Such as `GET /events/all/1/6?status=all`. */
  line: string;
  /** Parsed JSON, or the `FormData` of an upload. */
  body: unknown;
  headers: Headers;
}

type Reply = Response | Error | object;
type Answer = (call: Call) => Reply | Promise<Reply>;

/**
 * Replies by method and path under `/api`, such as `'POST /contact'`. A key without a query matches
 * any query. An object is sent as JSON, and an `Error` is a network failure.
 */
export type Replies = Record<string, Reply | Answer>;

/** A reply in the server's shape for failures. */
export function failureReply(
  status: number,
  message?: string,
  errors?: Record<string, string>,
): Response {
  return Response.json({ success: false, message, errors }, { status });
}

function readBody(request: Request): Promise<unknown> | undefined {
  const type = request.headers.get('content-type') ?? '';
  if (type.includes('json')) return request.json();
  return type.includes('multipart') ? request.formData() : undefined;
}

async function answer(replies: Replies, call: Call): Promise<Response | undefined> {
  const canned = replies[call.line] ?? replies[call.line.replace(/\?.*/, '')];
  const reply: unknown = typeof canned === 'function' ? await (canned as Answer)(call) : canned;
  if (reply === undefined) return undefined;
  if (reply instanceof Error) throw reply;
  return reply instanceof Response ? reply.clone() : Response.json(reply);
}

let stream: CannedStream | undefined;

/** Sends the live stream whatever differs now among the replies that it watches. */
export const pushChanges = async (): Promise<void> => stream?.push();

/**
 * Answers every call from `replies`, which a test may go on changing, and records the calls.
 * Unless they answer the live stream too, it is played from the replies to its paths.
 */
export function canReplies(replies: Replies): Call[] {
  const calls: Call[] = [];
  const played = new CannedStream((path, headers) =>
    answer(replies, { line: `GET ${path}`, body: undefined, headers }),
  );
  stream = played;
  globalThis.fetch = async (input, init) => {
    const request = new Request(input, init);
    const { pathname, search } = new URL(request.url);
    const route = `${request.method} ${pathname.replace(/^\/api/, '')}`;
    const call = { line: route + search, body: await readBody(request), headers: request.headers };
    if (route === 'POST /live' && !replies[route])
      return played.open((call.body as { paths: string[] }).paths, call.headers, init?.signal);
    calls.push(call);

    const reply = await answer(replies, call);
    if (!reply) console.error(`The test has no reply for ${call.line}`);
    if (request.method !== 'GET') void played.push();
    return reply ?? Response.json(undefined);
  };
  globalThis.XMLHttpRequest = CannedUpload as unknown as typeof XMLHttpRequest;
  return calls;
}
