import { pageStore } from '../host/create-store';
import { LIVE, type LiveEvent, type LiveReply } from '../rules/live';
import { selectSession } from '../session/session-slice';
import { stayConnected } from './stay-connected';

export type { LiveReply };

interface Watcher {
  path: string;
  onReply: (reply: LiveReply) => void;
  onLost?: () => void;
}

interface Connection {
  /** Who is watching what. */
  key: string;
  replies: Map<string, LiveReply>;
  end: AbortController;
}

/** The parts of a page start and stop watching within moments of each other. */
const GATHER_MS = 30;

const watchers = new Set<Watcher>();
let connection: Connection | undefined;
let stopFollowing: (() => void) | undefined;
let gathering: ReturnType<typeof setTimeout> | undefined;

function disconnect(): void {
  connection?.end.abort();
  connection = undefined;
}

function deliver({ path, ...reply }: LiveEvent): void {
  connection?.replies.set(path, reply);
  for (const watcher of watchers) if (watcher.path === path) watcher.onReply(reply);
}

function onLost(): void {
  for (const watcher of watchers) watcher.onLost?.();
}

/** Undefined until the session is known. */
function currentReader(): string | undefined {
  const { status, userData } = selectSession(pageStore.getState());
  return status === 'restoring' ? undefined : `${status} ${userData?.id}`;
}

function wantedPaths(): string[] {
  const paths = [...new Set([...watchers].map(({ path }) => path))];
  // The server would refuse the whole stream for the sake of one path.
  const fitting = paths.filter(({ length }) => length <= LIVE.longestPath).slice(0, LIVE.mostPaths);
  if (fitting.length < paths.length)
    // eslint-disable-next-line texts/literal -- for the page's developers
    console.error(`A page can watch ${LIVE.mostPaths} paths of ${LIVE.longestPath} characters.`);
  return fitting.sort();
}

function connect(): void {
  const reader = currentReader();
  const paths = wantedPaths();
  if (!reader || paths.length === 0 || document.visibilityState === 'hidden') return disconnect();

  const key = JSON.stringify([reader, paths]);
  if (key === connection?.key) return;
  disconnect();
  connection = { key, replies: new Map(), end: new AbortController() };
  const { replies, end } = connection;
  const onDrop = (): void => replies.clear();
  void stayConnected(pageStore, { paths, signal: end.signal, onEvent: deliver, onDrop, onLost });
}

function connectSoon(): void {
  clearTimeout(gathering);
  gathering = setTimeout(connect, GATHER_MS);
}

function startAfresh(): void {
  disconnect();
  connectSoon();
}

/** Follows the session, the tab and the network, until its result is called. */
function follow(): () => void {
  let reader = currentReader();
  const unsubscribe = pageStore.subscribe(() => {
    if (reader === currentReader()) return;
    reader = currentReader();
    startAfresh();
  });
  document.addEventListener('visibilitychange', connectSoon);
  window.addEventListener('online', startAfresh);
  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', connectSoon);
    window.removeEventListener('online', startAfresh);
  };
}

/**
 * Calls `onReply` with what `path` (without `/api`) answers now, and again whenever that changes,
 * until its result is called. A tab has one connection for all its paths, and none while hidden.
 * While no connection can be had, it calls `whileLost` now and then.
 */
export function watch(
  path: string,
  onReply: Watcher['onReply'],
  whileLost?: () => void,
): () => void {
  const watcher = { path, onReply, onLost: whileLost };
  watchers.add(watcher);
  stopFollowing ??= follow();
  connectSoon();
  queueMicrotask(() => {
    const known = connection?.replies.get(path);
    if (known && watchers.has(watcher)) onReply(known);
  });

  return () => {
    watchers.delete(watcher);
    if (watchers.size > 0) return connectSoon();
    clearTimeout(gathering);
    disconnect();
    stopFollowing?.();
    stopFollowing = undefined;
  };
}
