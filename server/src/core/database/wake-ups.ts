import { EventEmitter } from 'node:events';
import { inEnglish } from '../languages/speaking';
import { afterCommit } from './after-commit';
import type { Transaction } from './open-database';

/** What a background job can wait for. */
export type Topic = 'mail' | 'event times';

export interface WakeUps {
  /** Wakes the job that waits for `topic`, if and when `trx` commits. */
  send(trx: Transaction, topic: Topic): Promise<void>;
  /** Gives a way to stop listening. */
  listen(topic: Topic, wake: () => void): () => void;
}

/** A database's way to reach other processes. */
export interface Relay {
  send(trx: Transaction, topic: Topic): Promise<void>;
  listen(hear: (topic: string) => void): void;
}

/**
 * A server wakes its own jobs, which costs its transactions nothing. Only a process with no such
 * job, like a command, calls on the others.
 */
export function createWakeUps(relay?: Relay): WakeUps {
  const jobs = new EventEmitter();
  return {
    async send(trx, topic) {
      if (jobs.listenerCount(topic) > 0)
        afterCommit(trx, () => void inEnglish(() => jobs.emit(topic)));
      else await relay?.send(trx, topic);
    },
    listen(topic, wake) {
      jobs.on(topic, wake);
      relay?.listen((heard) => void jobs.emit(heard));
      return () => void jobs.off(topic, wake);
    },
  };
}
