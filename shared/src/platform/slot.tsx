import { useState, type ReactNode } from 'react';
import { usePlatform } from './platform-context';
import type { SlotProps } from './slot-props';
import { useFills } from './use-fills';
import { useHydrated } from './use-hydrated';

/** Draws what other modules declare for a slot, once it nears the screen. What fails stays empty. */
export function Slot<Name extends keyof SlotProps>({
  name,
  props,
  eager = false,
  otherwise = null,
}: {
  name: Name;
  props: SlotProps[Name];
  /** Loads at once, wherever it is. */
  eager?: boolean;
  /** Stands in for a fill that fails, and for none. */
  otherwise?: ReactNode;
}): ReactNode {
  const { SlotFill } = usePlatform();
  const fills = useFills(name, props);
  const [isNear, setNear] = useState(eager);
  const hydrated = useHydrated();

  if (!hydrated) return null;
  if (fills.length === 0) return otherwise;

  function watch(marker: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: '200px' },
    );
    observer.observe(marker);
    return () => observer.disconnect();
  }
  // Out of the flow, so that it adds no gap to a grid.
  if (!isNear) return <span ref={watch} style={{ position: 'absolute' }} />;

  return fills.map(({ module, component }) => (
    <SlotFill key={module.name + component} {...{ module, component, props, otherwise }} />
  ));
}
