import {
  fetchBaseQuery,
  type BaseQueryApi,
  type FetchArgs,
  type FetchBaseQueryError,
  type FetchBaseQueryMeta,
  type QueryReturnValue,
} from '@reduxjs/toolkit/query/react';
import { currentLanguage, LANGUAGE_HEADER } from '../rules/internal';
import { fetchWithProgress, type ProgressListener } from './fetch-with-progress';
import { noteServerTime } from './server-clock';

/** What an endpoint's `query` returns. */
export interface RequestArgs extends FetchArgs {
  /** For a `FormData` body: told how much of it has been sent, from 0 to 1. */
  onProgress?: ProgressListener;
}

export type Outcome = QueryReturnValue<unknown, FetchBaseQueryError, FetchBaseQueryMeta>;

function askForLanguage(headers: Headers): void {
  headers.set(LANGUAGE_HEADER, currentLanguage().code);
}

const SILENCE_MS = 30_000;
/** The server works on files before it answers: 20 seconds more for each megabyte, up to a limit. */
const MS_PER_BYTE = 0.02;
const LONGEST_SILENCE_MS = 600_000;

function patienceFor(form?: FormData): number {
  let patience = SILENCE_MS;
  form?.forEach((part) => (patience += typeof part === 'string' ? 0 : part.size * MS_PER_BYTE));
  return Math.min(patience, LONGEST_SILENCE_MS);
}

async function followBody(response: Response, onChunk: () => void): Promise<void> {
  const reader = response.clone().body?.getReader();
  while (reader && !(await reader.read()).done) onChunk();
}

/**
 * One plain call to the API, with cookies and no notion of a session. It fails once nothing has moved
 * in either direction for `timeout`, so a slow upload or download takes as long as it needs.
 */
export async function sendRequest(
  { onProgress, timeout, ...request }: RequestArgs,
  api: BaseQueryApi,
): Promise<Outcome> {
  const form = request.body instanceof FormData ? request.body : undefined;
  const call = new AbortController();
  const giveUp = (): void => call.abort(new DOMException('No answer came', 'TimeoutError'));
  let timer: ReturnType<typeof setTimeout> | undefined;
  function keepWaiting(): void {
    clearTimeout(timer);
    timer = setTimeout(giveUp, timeout ?? patienceFor(form));
  }

  async function fetchFn(input: RequestInfo): Promise<Response> {
    if (form) {
      return fetchWithProgress(input as Request, form, (fraction) => {
        keepWaiting();
        onProgress?.(fraction);
      });
    }
    const sentAt = Date.now();
    const response = await fetch(input);
    noteServerTime(response, sentAt);
    // The reader of the reply itself reports a failure.
    followBody(response, keepWaiting).catch(() => undefined);
    return response;
  }

  if (api.signal.aborted) call.abort();
  api.signal.addEventListener('abort', () => call.abort());
  keepWaiting();
  try {
    return await fetchBaseQuery({
      baseUrl: `${location.origin}/api`,
      credentials: 'include',
      prepareHeaders: askForLanguage,
      fetchFn,
    })(request, { ...api, signal: call.signal }, {});
  } finally {
    clearTimeout(timer);
  }
}
