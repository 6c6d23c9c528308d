import { createStore, delMany, getMany, set, type UseStore } from 'idb-keyval';
import type { BlogValues } from '../editor/blog-values';

/** The fields that differ from the saved post, or from an empty form. */
export type Draft = Partial<BlogValues>;

// Logging out deletes every database whose name starts like this.
const DATABASE = 'foyer-private:blog-drafts';

let connection: UseStore | undefined;

const drafts: UseStore = (mode, work) => {
  connection ??= createStore(DATABASE, 'drafts');
  return connection(mode, (store) => {
    const { db } = store.transaction;
    // An open connection would hold that deletion up.
    db.onversionchange = () => {
      db.close();
      connection = undefined;
    };
    return work(store);
  });
};

/** Where one person's draft of one post, or of a new one, is kept. */
export function draftKey(userId: string, postId = 'new'): string {
  return `${userId}/${postId}`;
}

// Files have a record of their own, so that a keystroke does not write 50 MB again.
const recordsOf = (key: string): [string, string] => [`${key}/text`, `${key}/files`];

export async function readDraft(key: string): Promise<Draft | undefined> {
  const [text, files] = await getMany<Draft | undefined>(recordsOf(key), drafts);
  return text && { ...text, ...files };
}

/** Stores `draft`. Its files are skipped if they are those of the `previous` write. */
export async function writeDraft(key: string, draft: Draft, previous?: Draft): Promise<void> {
  const [textRecord, filesRecord] = recordsOf(key);
  const { file = null, images = [], ...text } = draft;
  const sameFiles = previous && previous.file === draft.file && previous.images === draft.images;
  // Two transactions: files that find no room must not take the text down with them.
  await Promise.all([
    set(textRecord, text, drafts),
    sameFiles || set(filesRecord, { file, images }, drafts),
  ]);
}

/** Never fails: where storage is blocked, there is no draft to delete. */
export async function deleteDraft(key: string): Promise<void> {
  try {
    await delMany(recordsOf(key), drafts);
  } catch {
    return;
  }
}
