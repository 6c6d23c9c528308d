import type { BlogValues } from '../editor/blog-values';
import type { Draft, StoredDraft } from './draft-store';

function isSame(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** What was changed, if anything. Keeping only that lets somebody else's later edits through. */
export function changesOf(values: BlogValues, saved: BlogValues): Draft | undefined {
  const changed = Object.entries(values).filter(
    ([name, value]) => !isSame(value, saved[name as keyof BlogValues]),
  );
  if (changed.length === 0) return undefined;
  return { ...Object.fromEntries(changed), blogType: values.blogType };
}

/** Whether the post has been saved with other values since the draft was written. */
export function isOlderThan({ base }: StoredDraft, saved: BlogValues): boolean {
  return base !== undefined && changesOf(base, saved) !== undefined;
}

/** The draft of a deleted post, as a new one. That post's own files went with it. */
export function asNewPost({ base, changes }: StoredDraft): Draft {
  return { ...base, ...changes, existingFile: '' };
}

export function applyDraft(saved: BlogValues, draft?: Draft): BlogValues {
  const values = { ...saved, ...draft };
  const existingImages = values.existingImages.filter((path) =>
    saved.existingImages.includes(path),
  );
  return { ...values, existingImages };
}
