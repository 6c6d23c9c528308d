import { fork, type Serializable } from 'node:child_process';
import { join } from 'node:path';
import { INSTALL_DIR } from '../config/install-dir';

const HEAP_LIMITS = ['--max-old-space-size=160', '--max-semi-space-size=4'];

export interface WorkerProcess {
  file: string;
  isAlive: () => boolean;
  /** Gives its answer, or nothing if it ran out of time or memory, or was interrupted. */
  ask: (input: Serializable, timeLimit: number, interrupted: AbortSignal) => Promise<unknown>;
  stop: () => Promise<void>;
}

/** A process, since a thread that runs out of memory can take the whole server with it. */
export async function startWorker(file: string): Promise<WorkerProcess> {
  const child = fork(join(INSTALL_DIR, 'server/dist', file), {
    execArgv: HEAP_LIMITS,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let deliver: (message?: unknown) => void = () => undefined;
  const ended = new Promise<void>((resolve) =>
    child.on('exit', () => resolve()).on('error', () => resolve()),
  );
  // A busy worker would not notice that the server has given up waiting for it.
  const kill = (): void => void child.kill('SIGKILL');
  process.on('exit', kill);
  void ended.then(() => {
    process.off('exit', kill);
    deliver();
  });
  child.on('message', (message) => deliver(message));

  async function nextMessage(): Promise<unknown> {
    child.ref();
    const message = await new Promise((resolve) => (deliver = resolve));
    // An idle worker does not keep the server from ending.
    child.unref();
    child.channel?.unref();
    return message;
  }

  async function stop(): Promise<void> {
    child.ref();
    kill();
    await ended;
  }

  // It says when it has loaded, so that loading does not count against a task's time.
  if (!(await nextMessage())) throw new Error(`The worker ${file} could not be started.`);
  return {
    file,
    // A process that has ended, or is being stopped, stays connected for a moment.
    isAlive: () =>
      child.connected && !child.killed && (child.exitCode ?? child.signalCode) === null,
    stop,
    async ask(input, timeLimit, interrupted) {
      if (interrupted.aborted) return undefined;
      const timer = setTimeout(kill, timeLimit);
      interrupted.addEventListener('abort', kill);
      child.send(input);
      return nextMessage().finally(() => {
        clearTimeout(timer);
        interrupted.removeEventListener('abort', kill);
      });
    },
  };
}
