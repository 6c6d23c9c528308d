import { LRUCache } from 'lru-cache';

/** Stands for the objects around a value, so that tiny ones are bounded too. */
const BYTES_PER_ENTRY = 1024;

interface Limits<Value> {
  mostBytes: number;
  /** Undefined for a value that is not to be kept. */
  bytesOf: (value: Value) => number | undefined;
  /** In milliseconds. Without one, a value stays until its room is needed. */
  lifetime?: number;
}

export interface Memory<Value> {
  /** The kept value, or else what `make` gives. Those who miss together share one making. */
  recall(key: string, make: () => Promise<Value>): Promise<Value>;
  forget(key: string): void;
}

/** Keeps the values that were used last. A failure is never kept, and takes nobody's room. */
export function createMemory<Value>({
  mostBytes,
  bytesOf,
  lifetime,
}: Limits<Value>): Memory<Value> {
  const kept = new LRUCache<string, Promise<Value>>({ maxSize: mostBytes, ttl: lifetime });
  const underWay = new Map<string, Promise<Value>>();

  function begin(key: string, making: Promise<Value>): Promise<Value> {
    const end = (bytes?: number): void => {
      if (underWay.get(key) !== making) return;
      underWay.delete(key);
      if (bytes !== undefined)
        kept.set(key, making, { size: BYTES_PER_ENTRY + key.length + bytes });
    };
    underWay.set(key, making);
    making.then(
      (value) => end(bytesOf(value)),
      () => end(),
    );
    return making;
  }

  return {
    recall: (key, make) => kept.get(key) ?? underWay.get(key) ?? begin(key, make()),
    forget(key) {
      kept.delete(key);
      underWay.delete(key);
    },
  };
}
