import { privateStore } from '@foyer-club/shared/offline';
import type { BlogValues } from '../editor/blog-values';

/** The fields that differ from the saved post, or from an empty form. */
export type Draft = Partial<BlogValues>;

/** What is kept with a draft. Release 0.2.0 kept none of it. */
export interface DraftFacts {
  /** Stays the same from one sitting to the next, and so owns the draft's `Idempotency-Key`. */
  name: string;
  keptAt: number;
  /** The post that the changes were made to. */
  base: BlogValues;
}

export interface StoredDraft extends Partial<DraftFacts> {
  key: string;
  /** Undefined for a new post. */
  postId?: string;
  changes: Draft;
}

const NEW = 'new';
const TEXT = '/text';
const drafts = privateStore<Draft & { facts?: DraftFacts }>('blog-drafts');

/** A key of its own for each opening of the editor, so that no tab writes over another's draft. */
export function newDraftKey(userId: string, postId = NEW): string {
  return `${userId}/${postId}/${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
}

// Files have a record of their own, so that a keystroke does not write 50 MB again.
const recordsOf = (key: string): [string, string] => [key + TEXT, `${key}/files`];

/** One person's drafts, latest first. Where storage is blocked, there are none. */
export async function readDrafts(userId: string): Promise<StoredDraft[]> {
  const records = new Map(await drafts.entries().catch(() => []));
  const found = [...records].flatMap(([record, { facts, ...text }]) => {
    const [owner, postId] = record.split('/');
    if (owner !== userId || !record.endsWith(TEXT)) return [];
    const key = record.slice(0, -TEXT.length);
    const changes = { ...text, ...records.get(recordsOf(key)[1]) };
    return { ...facts, key, postId: postId === NEW ? undefined : postId, changes };
  });
  return found.sort((one, other) => (other.keptAt ?? 0) - (one.keptAt ?? 0));
}

const BULKY = ['file', 'images', 'cleared'] as const;

/** Stores `draft`. Its files are skipped if they are those of the `previous` write. */
export async function writeDraft(
  key: string,
  draft: Draft,
  facts?: DraftFacts,
  previous?: Draft,
): Promise<void> {
  const [textRecord, filesRecord] = recordsOf(key);
  const { file = null, images = [], cleared = [], ...text } = draft;
  const sameFiles = previous && BULKY.every((field) => previous[field] === draft[field]);
  // Two transactions: files that find no room must not take the text down with them.
  await Promise.all([
    drafts.set(textRecord, { ...text, facts }),
    sameFiles || drafts.set(filesRecord, { file, images, cleared }),
  ]);
}

const CHANNEL = 'foyer:blog-drafts';

/** Never fails: where storage is blocked, there is no draft to delete. */
export async function deleteDraft(key: string): Promise<void> {
  await Promise.allSettled(recordsOf(key).map((record) => drafts.delete(record)));
}

/**
 * Deletes a draft from another sitting, unless that has written to it since it was read. Its editor
 * is told, in case it is still open. `taker` is the key of the sitting that does this, if one does.
 */
export async function takeDraft({ key, keptAt }: StoredDraft, taker?: string): Promise<void> {
  const latest = await drafts.get(key + TEXT).catch(() => undefined);
  if (latest?.facts?.keptAt !== keptAt) return;
  await deleteDraft(key);
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ key, taker });
  channel.close();
}

/** A tab hears its own messages too, so the listener is told who took it. */
export function onDraftTaken(key: string, listener: (taker?: string) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<{ key: string; taker?: string }>) => {
    if (data.key === key) listener(data.taker);
  };
  return () => channel.close();
}
