import { useEffect, useState, type Dispatch, type DOMAttributes, type SetStateAction } from 'react';

interface AutoAdvance {
  moving: boolean;
  /** For the element that holds still while it has the pointer or the focus. */
  pauseHandlers: DOMAttributes<HTMLElement>;
}

/** Adds one to a position every `intervalMs`, unless the visitor asks for reduced motion. */
export function useAutoAdvance(
  intervalMs: number | undefined,
  setPosition: Dispatch<SetStateAction<number>>,
): AutoAdvance {
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const moving = Boolean(intervalMs) && !hovered && !focused;

  useEffect(() => {
    if (!moving) return;
    const timer = setInterval(() => {
      if (!matchMedia('(prefers-reduced-motion: reduce)').matches) setPosition((at) => at + 1);
    }, intervalMs);
    return () => clearInterval(timer);
  }, [moving, intervalMs, setPosition]);

  return {
    moving,
    pauseHandlers: {
      onPointerEnter: () => setHovered(true),
      onPointerLeave: () => setHovered(false),
      onFocus: () => setFocused(true),
      onBlur: () => setFocused(false),
    },
  };
}
