import { useEffect, useRef, useState } from 'react';
import type { BlogValues } from '../editor/blog-values';
import { changesOf } from './draft-changes';
import { deleteDraft, onDraftTaken, takeDraft, writeDraft, type Draft } from './draft-store';
import type { Sitting } from './use-sitting';

export type DraftStatus = 'unchanged' | 'kept' | 'failed';

/** Keeps every change at once, since a reload or an ended session gives no warning. */
export function useAutosave(sitting: Sitting, values: BlogValues, saved: BlogValues): DraftStatus {
  const [status, setStatus] = useState<DraftStatus>('unchanged');
  const seen = useRef(values);
  const written = useRef<Draft>(undefined);
  const hasTakenOver = useRef(false);

  useEffect(() => {
    const { key, name, restored } = sitting;

    async function keep(previous?: Draft): Promise<void> {
      const draft = changesOf(values, saved);
      written.current = draft;
      try {
        const facts = { name, keptAt: Date.now(), base: saved };
        await (draft ? writeDraft(key, draft, facts, previous) : deleteDraft(key));
        if (restored && !hasTakenOver.current) {
          hasTakenOver.current = true;
          await takeDraft(restored, key);
        }
        setStatus(draft ? 'kept' : 'unchanged');
      } catch {
        written.current = undefined;
        setStatus('failed');
      }
    }

    // Merely opening the editor leaves the draft where it is.
    if (seen.current !== values) void keep(written.current);
    seen.current = values;
    // Another tab has sent, changed or discarded the draft that this one still shows.
    return onDraftTaken(written.current ? key : (restored?.key ?? key), (taker) => {
      if (taker !== key) void keep();
    });
  }, [sitting, values, saved]);

  return status;
}
