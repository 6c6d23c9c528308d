/** What the server and the browser agree on about the live stream. */
export const LIVE = {
  mostPaths: 32,
  longestPath: 2000,
  /** Well within the minute after which proxies, and the server itself, drop a silent connection. */
  heartbeatMs: 20_000,
};

export interface LiveFailure {
  status: number;
  code: string;
  message: string;
}

/** What a watched path answers now. */
export type LiveReply = { body: unknown } | { failure: LiveFailure };

/** One event of the stream. */
export type LiveEvent = LiveReply & { path: string };
