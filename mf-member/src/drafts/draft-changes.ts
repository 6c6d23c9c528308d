import { changedFields } from '@foyer-club/shared/internal/rules';
import type { BlogValues } from '../editor/blog-values';
import type { Draft, StoredDraft } from './draft-store';

/** What was changed, if anything. Keeping only that lets somebody else's later edits through. */
export function changesOf(values: BlogValues, saved: BlogValues): Draft | undefined {
  const changes = changedFields(saved, values);
  return Object.keys(changes).length > 0 ? { ...changes, blogType: values.blogType } : undefined;
}

/** Whether the post has been saved with other values since the draft was written. */
export function isOlderThan({ base }: StoredDraft, saved: BlogValues): boolean {
  return base !== undefined && changesOf(base, saved) !== undefined;
}

const TEXTS = ['title', 'description', 'content', 'link'] as const;
export type Texts = Partial<Pick<BlogValues, (typeof TEXTS)[number]>>;

/** The texts that both the draft and a later save have changed, as the draft's writer had read them. */
export function outdatedTexts({ base, changes }: StoredDraft, saved: BlogValues): Texts {
  if (!base) return {};
  const outdated = TEXTS.filter((name) => name in changes && base[name] !== saved[name]);
  return Object.fromEntries(outdated.map((name) => [name, base[name]]));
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
