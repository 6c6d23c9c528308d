import { wait } from '../wait';
import type { FoundCode } from './decoder-messages';
import { startDecoder } from './start-decoder';

/** The delay between frames: short enough to track a code, or long to spare the battery. */
const TRACKING_DELAY_MS = 10;
const IDLE_DELAY_MS = 500;
const IDLE_AFTER_MS = 60_000;

/** Reports what each frame shows until `signal` aborts. Rejects if the decoder fails. */
export async function readFrames(
  video: HTMLVideoElement,
  onFrame: (code: FoundCode | undefined) => void,
  signal: AbortSignal,
): Promise<void> {
  const decode = startDecoder(signal);
  let lastCodeAt = performance.now();

  while (!signal.aborted) {
    // There is no frame while the camera is off or starting.
    const frame = await createImageBitmap(video).catch(() => undefined);
    if (frame) {
      const code = await decode(frame);
      if (code) lastCodeAt = performance.now();
      onFrame(code);
    }
    const isIdle = !frame || performance.now() - lastCodeAt > IDLE_AFTER_MS;
    await wait(isIdle ? IDLE_DELAY_MS : TRACKING_DELAY_MS);
  }
}
