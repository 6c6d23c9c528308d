import { useEffect, useRef, type RefObject } from 'react';

/** Focuses a dialog's field. `autoFocus` comes too early: the dialog then focuses its Close button. */
export function useFieldFocus(): RefObject<HTMLInputElement | null> {
  const fieldRef = useRef<HTMLInputElement>(null);
  useEffect(() => fieldRef.current?.focus(), []);
  return fieldRef;
}
