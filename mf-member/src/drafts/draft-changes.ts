import type { BlogValues } from '../editor/blog-values';
import type { Draft } from './draft-store';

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

export function applyDraft(saved: BlogValues, draft?: Draft): BlogValues {
  const values = { ...saved, ...draft };
  const existingImages = values.existingImages.filter((path) =>
    saved.existingImages.includes(path),
  );
  return { ...values, existingImages };
}
