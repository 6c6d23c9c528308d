import { useEffect, useState } from 'react';
import { deleteDraft, newDraftKey, readDrafts, takeDraft, type StoredDraft } from './draft-store';

/** One opening of the editor. */
export interface Sitting {
  /** Where it keeps what is typed. */
  key: string;
  name: string;
  /** The draft that it began with. */
  restored?: StoredDraft;
  /** The drafts that it could open instead. */
  others: StoredDraft[];
}

interface Sittings {
  /** Undefined until the browser's storage has answered. */
  sitting?: Sitting;
  open: (draft: StoredDraft) => Promise<void>;
  discard: () => Promise<void>;
}

type Choose = (drafts: StoredDraft[]) => StoredDraft | undefined;

async function begin(userId: string, postId: string | undefined, choose: Choose): Promise<Sitting> {
  // A new post can also begin from the draft of a post that has been deleted.
  const drafts = (await readDrafts(userId)).filter((draft) => !postId || draft.postId === postId);
  const key = newDraftKey(userId, postId);
  const restored = choose(drafts);
  const others = drafts.filter((draft) => draft !== restored);
  return { key, name: restored?.name ?? restored?.key ?? key, restored, others };
}

/** Deletes what a sitting has kept, and the draft that it began with. */
export async function endSitting({ key, restored }: Sitting): Promise<void> {
  await Promise.all([deleteDraft(key), restored && takeDraft(restored, key)]);
}

/** Begins with the person's latest draft of that post, or of a new one. */
export function useSitting(userId: string, postId?: string): Sittings {
  const [sitting, setSitting] = useState<Sitting>();

  useEffect(() => {
    const latest: Choose = (drafts) => drafts.find((draft) => draft.postId === postId);
    void begin(userId, postId, latest).then(setSitting);
  }, [userId, postId]);

  async function open({ key }: StoredDraft): Promise<void> {
    setSitting(await begin(userId, postId, (drafts) => drafts.find((draft) => draft.key === key)));
  }

  async function discard(): Promise<void> {
    if (sitting) await endSitting(sitting);
    setSitting(await begin(userId, postId, () => undefined));
  }

  return { sitting, open, discard };
}
