import { useEffect, useState } from 'react';
import { deleteDraft, readDraft, type Draft } from './draft-store';

interface StoredDraft {
  /** False until the browser's storage has answered. */
  ready: boolean;
  restored?: Draft;
  discard: () => Promise<void>;
}

/** The draft that was waiting under `key` when the editor opened. */
export function useStoredDraft(key: string): StoredDraft {
  const [found, setFound] = useState<{ key: string; draft?: Draft }>();

  useEffect(() => {
    void readDraft(key)
      .catch(() => undefined)
      .then((draft) => setFound({ key, draft }));
  }, [key]);

  async function discard(): Promise<void> {
    await deleteDraft(key);
    setFound({ key });
  }

  return { ready: found?.key === key, restored: found?.draft, discard };
}
