import { useEffect, useState } from 'react';
import { useUser } from '../session/use-session';
import {
  onOutboxChange,
  queueWrite,
  readOutbox,
  removeWrite,
  saveWrite,
  type WaitingWrite,
  type Write,
} from './outbox';

/** The signed-in person's offline writes. The shell sends them, from any page. */
export interface Outbox {
  /** Oldest first, with those that the server refused. Undefined until they have been read. */
  writes: WaitingWrite[] | undefined;
  /** Resolves once the write is stored, and rejects if the browser has no room or allows no storage. */
  add: (write: Write) => Promise<void>;
  discard: (write: WaitingWrite) => Promise<void>;
  /** Sends a refused write once more. */
  retry: (write: WaitingWrite) => Promise<void>;
}

/** The outbox, for the pages of guarded routes. */
export function useOutbox(): Outbox {
  const { id } = useUser();
  const [all, setAll] = useState<WaitingWrite[]>();

  useEffect(() => {
    // A read that fails does not mean that what was waiting has been sent.
    const keep = (): void => setAll((before) => before ?? []);
    const read = (): void => void readOutbox().then(setAll, keep);
    read();
    return onOutboxChange(read);
  }, []);

  return {
    writes: all?.filter(({ userId }) => userId === id),
    add: (write) => queueWrite(id, write),
    discard: removeWrite,
    retry: (write) => saveWrite({ ...write, refusal: undefined }),
  };
}
