import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './reveal.module.css';
import { watchViewport } from './watch-viewport';

const OFFSET_PIXELS = 120;

/**
 * Fades its children in as they scroll into view. Only what is still below the window once the
 * visitor has started to scroll is ever hidden.
 */
export function Reveal({ children }: { children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<'untouched' | 'waiting' | 'shown'>('untouched');

  useEffect(() => {
    if (stage === 'shown') return;
    return watchViewport(() => {
      const top = ref.current?.getBoundingClientRect().top ?? 0;
      const scrollLeftOver = document.documentElement.scrollHeight - innerHeight - scrollY;
      if (top < innerHeight - Math.min(OFFSET_PIXELS, scrollLeftOver)) setStage('shown');
      else if (top > innerHeight && scrollY > 0) setStage('waiting');
    });
  }, [stage]);

  return (
    <div ref={ref} data-reveal={stage} className={styles.reveal} onFocus={() => setStage('shown')}>
      {children}
    </div>
  );
}
