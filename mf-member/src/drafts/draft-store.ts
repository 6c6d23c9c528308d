import { privateStore } from '@foyer-club/shared/offline';
import type { BlogValues } from '../editor/blog-values';

/** The fields that differ from the saved post, or from an empty form. */
export type Draft = Partial<BlogValues>;

const drafts = privateStore<Draft>('blog-drafts');

/** Where one person's draft of one post, or of a new one, is kept. */
export function draftKey(userId: string, postId = 'new'): string {
  return `${userId}/${postId}`;
}

// Files have a record of their own, so that a keystroke does not write 50 MB again.
const recordsOf = (key: string): [string, string] => [`${key}/text`, `${key}/files`];

export async function readDraft(key: string): Promise<Draft | undefined> {
  const [text, files] = await Promise.all(recordsOf(key).map((record) => drafts.get(record)));
  return text && { ...text, ...files };
}

/** Stores `draft`. Its files are skipped if they are those of the `previous` write. */
export async function writeDraft(key: string, draft: Draft, previous?: Draft): Promise<void> {
  const [textRecord, filesRecord] = recordsOf(key);
  const { file = null, images = [], ...text } = draft;
  const sameFiles = previous && previous.file === draft.file && previous.images === draft.images;
  // Two transactions: files that find no room must not take the text down with them.
  await Promise.all([
    drafts.set(textRecord, text),
    sameFiles || drafts.set(filesRecord, { file, images }),
  ]);
}

/** Never fails: where storage is blocked, there is no draft to delete. */
export async function deleteDraft(key: string): Promise<void> {
  await Promise.allSettled(recordsOf(key).map((record) => drafts.delete(record)));
}
