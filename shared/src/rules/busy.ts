/** The code of a server that is past its capacity. It has done nothing, so the call can be repeated. */
export const BUSY_CODE = 'server_busy';

/** How long a page goes on repeating such a call. */
export const BUSY_PATIENCE_MS = 120_000;

/** One to two times `Retry-After`, so that those who were refused together do not return together. */
export const pauseBeforeRetry = (retryAfter: number | string | null | undefined): number =>
  (Number(retryAfter) || 1) * 1000 * (1 + Math.random());
