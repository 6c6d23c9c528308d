import type { Readable } from 'node:stream';

export interface StoredFile {
  size: number;
  body: Readable;
}

export interface ListedFile {
  key: string;
  size: number;
}

/** Where uploads and modules live. A key is a relative path, such as `uploads/eventsImage/a.jpg`. */
export interface FileStore {
  /** Stores a file whole or not at all, and resolves once it is durable. */
  put(key: string, body: Buffer | Readable): Promise<void>;
  get(key: string): Promise<StoredFile | undefined>;
  /** Removing a file that is not there is no error. */
  remove(key: string): Promise<void>;
  /** Every whole file below a folder, such as `uploads`, in no particular order. */
  list(folder: string): AsyncIterable<ListedFile>;
}
