import { useEffect, useState, type RefObject } from 'react';
import { watchViewport } from './watch-viewport';

const NEAR_PIXELS = 600;

/** Turns true, for good, once an element is no more than a short scroll below the window. */
export function useNearViewport(ref: RefObject<Element | null>): boolean {
  const [near, setNear] = useState(false);
  useEffect(() => {
    if (near) return;
    const measure = (): void =>
      setNear((ref.current?.getBoundingClientRect().top ?? Infinity) < innerHeight + NEAR_PIXELS);
    measure();
    return watchViewport(measure);
  }, [near, ref]);
  return near;
}
