import { useEffect, useState } from 'react';

const PATIENCE_MS = 2500;

/** Whether a wait has gone on too long. In a basement, a call more often hangs than fails. */
export function useIsSlow(isWaiting: boolean): boolean {
  const [isSlow, setSlow] = useState(false);

  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [isWaiting]);

  return isWaiting && isSlow;
}
