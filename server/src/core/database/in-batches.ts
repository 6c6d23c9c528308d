import { setImmediate as nextTurn } from 'node:timers/promises';
import { Unavailable } from '../http/unavailable';
import { inEnglish } from '../languages/speaking';
import type { Site } from '../site';

// Keeps a batch's statements few in kind, and far within both databases' limits on parameters.
const MOST_ITEMS = 64;

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Lets in the requests that have already reached the machine. Node accepts one connection a turn, so
 * behind long batches a crowd of new ones would otherwise wait a batch each.
 */
async function gather(queue: unknown[]): Promise<void> {
  let seen = 0;
  while (seen < queue.length && seen < MOST_ITEMS) {
    seen = queue.length;
    await nextTurn();
  }
}

/**
 * Lets requests that arrive together share one trip to the database. `work` gets the items that are
 * waiting under one key, oldest first, and gives a result for each. It always begins after they
 * arrived, so none is answered from an older read, and a lone item waits for nobody.
 */
export function inBatches<Item, Result>(
  work: (site: Site, items: Item[], key: string) => Promise<Result[]>,
): (site: Site, item: Item, key?: string) => Promise<Result> {
  type Queue = Waiting<Item, Result>[];
  const queuesBySite = new WeakMap<Site, Map<string, Queue>>();

  async function serveNext(site: Site, queue: Queue, key: string): Promise<void> {
    const batch = queue.splice(0, MOST_ITEMS);
    const items = batch.map(({ item }) => item);
    try {
      (await work(site, items, key)).forEach((result, index) => batch[index]?.resolve(result));
    } catch (error) {
      // In an outage, each later batch would only wait out the same timeout.
      if (error instanceof Unavailable) batch.push(...queue.splice(0));
      for (const { reject } of batch) reject(error);
    }
  }

  async function serve(site: Site, queues: Map<string, Queue>, key: string): Promise<void> {
    const queue = queues.get(key) ?? [];
    while (queue.length > 0) {
      await gather(queue);
      await serveNext(site, queue, key);
    }
    queues.delete(key);
  }

  return (site, item, key = '') =>
    new Promise((resolve, reject) => {
      const queues = queuesBySite.get(site) ?? new Map<string, Queue>();
      queuesBySite.set(site, queues);
      const waiting = { item, resolve, reject };
      if (queues.get(key)?.push(waiting)) return;
      queues.set(key, [waiting]);
      void inEnglish(() => serve(site, queues, key));
    });
}
