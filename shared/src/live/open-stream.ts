import { readFailure } from '../api/failure';
import { request } from '../api/request';
import { currentLanguage, LANGUAGE_HEADER } from '../rules/language';
import { LIVE, type LiveEvent } from '../rules/live';

/** A phone that changes networks is told nothing, so two missed heartbeats end the stream. */
const SILENCE_MS = 2.5 * LIVE.heartbeatMs;
const DATA = 'data: ';

interface Listening {
  paths: string[];
  accessToken: string;
  signal: AbortSignal;
  onEvent: (event: LiveEvent) => void;
}

/** Why the server would not open a stream. */
export interface Refused {
  code?: string;
  retryAfter: string | null;
}

async function readLines(
  body: ReadableStream<Uint8Array>,
  onLines: (lines: string[]) => void,
): Promise<void> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    onLines(lines);
  }
}

/** Listens to one stream, and resolves when it is over, for whatever cause. */
export async function openStream({
  paths,
  accessToken,
  signal,
  onEvent,
}: Listening): Promise<Refused | undefined> {
  const call = new AbortController();
  const hangUp = (): void => call.abort();
  signal.addEventListener('abort', hangUp);
  let silence = setTimeout(hangUp, SILENCE_MS);

  const { url, method, body } = request('POST /live', { body: { paths } });
  const headers = new Headers({ 'content-type': 'application/json' });
  headers.set(LANGUAGE_HEADER, currentLanguage().code);
  // eslint-disable-next-line texts/literal -- a header
  if (accessToken) headers.set('authorization', `Bearer ${accessToken}`);
  try {
    const response = await fetch(new URL(`/api${url}`, location.href), {
      method,
      headers,
      body: JSON.stringify(body),
      signal: call.signal,
    });
    if (!response.ok || !response.body) {
      const { code } = readFailure({ data: (await response.json()) as unknown }, '');
      return { code, retryAfter: response.headers.get('retry-after') };
    }
    await readLines(response.body, (lines) => {
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      for (const line of lines) {
        if (line.startsWith(DATA) && !signal.aborted)
          onEvent(JSON.parse(line.slice(DATA.length)) as LiveEvent);
      }
    });
  } catch {
    // The network failed, or something other than the server answered. Both call for another try.
  } finally {
    clearTimeout(silence);
    signal.removeEventListener('abort', hangUp);
    hangUp();
  }
  return undefined;
}
