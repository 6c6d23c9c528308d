import { useEffect, useRef, useState } from 'react';
import type { BlogValues } from '../editor/blog-values';
import { changesOf } from './draft-changes';
import { deleteDraft, writeDraft, type Draft } from './draft-store';

export type DraftStatus = 'unchanged' | 'kept' | 'failed';

/** Keeps every change at once, since a reload or an ended session gives no warning. */
export function useAutosave(key: string, values: BlogValues, saved: BlogValues): DraftStatus {
  const [status, setStatus] = useState<DraftStatus>('unchanged');
  const seen = useRef(values);
  const written = useRef<Draft>(undefined);

  useEffect(() => {
    // Merely opening the editor must not overwrite what another tab is writing.
    if (seen.current === values) return;
    seen.current = values;

    const draft = changesOf(values, saved);
    const writing = draft ? writeDraft(key, draft, written.current) : deleteDraft(key);
    written.current = draft;
    writing.then(
      () => setStatus(draft ? 'kept' : 'unchanged'),
      () => {
        written.current = undefined;
        setStatus('failed');
      },
    );
  }, [key, values, saved]);

  return status;
}
