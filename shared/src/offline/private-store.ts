import { createStore, del, entries, get, set, update, type UseStore } from 'idb-keyval';
import { PRIVATE_PREFIX } from '../rules/internal';

/** Values that outlive a reload, but not the session. */
export interface PrivateStore<Value> {
  get(key: string): Promise<Value | undefined>;
  set(key: string, value: Value): Promise<void>;
  /** Reads and writes in one transaction, so that two tabs never undo each other's change. */
  update(key: string, change: (value: Value | undefined) => Value): Promise<void>;
  delete(key: string): Promise<void>;
  entries(): Promise<[key: string, value: Value][]>;
}

/**
 * An IndexedDB store that is wiped when the session ends. Start `name` with your module's, and each
 * key with the user's id. A store whose name ends in `-drafts` is wiped only by Log Out, which asks
 * first if it holds anything.
 */
export function privateStore<Value>(name: string): PrivateStore<Value> {
  let connection: UseStore | undefined;
  const store: UseStore = async (mode, work) => {
    connection ??= createStore(PRIVATE_PREFIX + name, 'values');
    return connection(mode, (values) => {
      const { db } = values.transaction;
      // An open connection would hold the wipe up.
      db.onversionchange = () => {
        db.close();
        connection = undefined;
      };
      return work(values);
    });
  };

  return {
    get: (key) => get(key, store),
    set: (key, value) => set(key, value, store),
    update: (key, change) => update(key, change, store),
    delete: (key) => del(key, store),
    entries: () => entries(store),
  };
}
