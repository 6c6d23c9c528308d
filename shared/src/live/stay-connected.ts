import { pauseBeforeRetry } from '../rules/busy';
import type { LiveEvent } from '../rules/live';
import { refreshSession, whenRefreshed, type SessionStore } from '../session/refresh-session';
import { selectSession } from '../session/session-slice';
import { openStream } from './open-stream';

const FIRST_PAUSE_SECONDS = 0.5;
const LONGEST_PAUSE_SECONDS = 15;
/** A stream that lasted this long was sound, so the pauses start again from the shortest. */
const SOUND_MS = 10_000;
/** A restart or a change of networks is over sooner than this. */
const LOST_MS = 10_000;
const SESSION_OVER = 'not_signed_in';

interface Wish {
  paths: string[];
  signal: AbortSignal;
  onEvent: (event: LiveEvent) => void;
  /** What was heard so far may be out of date from now on. */
  onDrop: () => void;
  /** Called at each try that fails, once there has been no stream for a while. */
  onLost: () => void;
}

const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/** Keeps a stream of `paths` open, as whoever is signed in, until `signal` aborts. */
export async function stayConnected(
  store: SessionStore,
  { paths, signal, onEvent, onDrop, onLost }: Wish,
): Promise<void> {
  const session = (): ReturnType<typeof selectSession> => selectSession(store.getState());
  let pauseSeconds = FIRST_PAUSE_SECONDS;
  let downSince: number | undefined = Date.now();

  await whenRefreshed();
  while (!signal.aborted) {
    const { accessToken, status } = session();
    const openedAt = Date.now();
    let retryAfter = 0;
    // Without a token, somebody who is signed in would be answered as a visitor.
    let needsToken = status === 'offline';
    if (!needsToken) {
      const refused = await openStream({
        paths,
        accessToken,
        signal,
        onEvent(event) {
          downSince = undefined;
          const isOver = accessToken && 'failure' in event && event.failure.code === SESSION_OVER;
          if (isOver) needsToken = true;
          else onEvent(event);
        },
      });
      if (refused?.code === SESSION_OVER) needsToken = true;
      retryAfter = Number(refused?.retryAfter ?? 0);
    }
    if (signal.aborted) return;
    onDrop();
    downSince ??= Date.now();
    if (Date.now() - downSince > LOST_MS) onLost();

    if (Date.now() - openedAt > SOUND_MS) pauseSeconds = FIRST_PAUSE_SECONDS;
    if (needsToken && session().accessToken === accessToken) await refreshSession(store);
    // A token runs out every few minutes, and that is no reason to wait.
    const isRenewed = session().accessToken !== accessToken && pauseSeconds === FIRST_PAUSE_SECONDS;
    if (!isRenewed) await sleep(pauseBeforeRetry(Math.max(pauseSeconds, retryAfter)));
    pauseSeconds = Math.min(pauseSeconds * 2, LONGEST_PAUSE_SECONDS);
  }
}
