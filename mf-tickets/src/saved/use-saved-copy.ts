import { useUser } from '@foyer-club/shared/internal';
import { useEffect, useState } from 'react';
import { readSavedCopy, type SavedCopy } from './saved-copy';
import { useSaveTickets } from './use-save-tickets';

/** The signed-in person's saved tickets, which it also refreshes. */
export function useSavedCopy(): { copy?: SavedCopy; isReading: boolean; refresh: () => void } {
  const { id: userId } = useUser();
  const { lastActiveAt, refresh } = useSaveTickets();
  const [read, setRead] = useState<{ userId: string; copy?: SavedCopy }>();

  // Read as a refresh starts too, since a cancellation changes the copy by itself.
  useEffect(() => {
    void readSavedCopy(userId).then((copy) => setRead({ userId, copy }));
  }, [userId, lastActiveAt]);

  const isReading = read?.userId !== userId;
  return { copy: isReading ? undefined : read.copy, isReading, refresh };
}
