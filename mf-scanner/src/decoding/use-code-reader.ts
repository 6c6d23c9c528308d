import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { CodesInView } from './codes-in-view';
import type { FoundCode } from './decoder-messages';
import { readFrames } from './read-frames';

export interface CodeReader {
  /** The code in the latest frame. */
  tracked: FoundCode | undefined;
  /** Whether a code that was taken is still in front of the camera. */
  isHolding: boolean;
  hasFailed: boolean;
  restart: () => void;
  /** Offers the codes in view again. */
  forget: () => void;
}

/** Offers each code that comes into view to `take`, frame after frame, until it returns true. */
export function useCodeReader(
  videoRef: RefObject<HTMLVideoElement | null>,
  take: (text: string) => boolean,
): CodeReader {
  const [inView] = useState(() => new CodesInView());
  const [tracked, setTracked] = useState<FoundCode>();
  const [isHolding, setHolding] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  const onFrame = useEffectEvent((code: FoundCode | undefined) => {
    inView.noteFrame(code?.text, performance.now());
    if (code && !inView.has(code.text) && take(code.text)) {
      inView.add(code.text);
      setHolding(true);
      // Its outline waits for the next frame, so that the verdict is drawn first.
      return true;
    }
    setTracked(code);
    setHolding(!inView.isEmpty);
    return false;
  });

  useEffect(() => {
    if (hasFailed || !videoRef.current) return;
    const reading = new AbortController();
    readFrames(videoRef.current, (code) => onFrame(code), reading.signal).catch(() =>
      setFailed(true),
    );
    return () => reading.abort();
  }, [hasFailed, videoRef]);

  return {
    tracked,
    isHolding,
    hasFailed,
    restart: () => setFailed(false),
    forget: () => inView.clear(),
  };
}
