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

/** Answers every call from `replies`, which a test may go on changing, and records the calls. */
export function canReplies(replies: Replies): Call[] {
  const calls: Call[] = [];
  globalThis.fetch = async (input, init) => {
    const request = new Request(input, init);
    const { pathname, search } = new URL(request.url);
    const route = `${request.method} ${pathname.replace(/^\/api/, '')}`;
    const call = { line: route + search, body: await readBody(request), headers: request.headers };
    calls.push(call);

    const canned = replies[call.line] ?? replies[route];
    const reply: unknown = typeof canned === 'function' ? await (canned as Answer)(call) : canned;
    if (reply === undefined) console.error(`The test has no reply for ${call.line}`);
    if (reply instanceof Error) throw reply;
    return reply instanceof Response ? reply.clone() : Response.json(reply);
  };
  globalThis.XMLHttpRequest = CannedUpload as unknown as typeof XMLHttpRequest;
  return calls;
}
