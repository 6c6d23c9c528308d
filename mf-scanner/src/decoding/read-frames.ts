import { wait } from '../wait';
import type { FoundCode } from './decoder-messages';
import { startDecoder } from './start-decoder';

/** Between frames, in a browser that does not announce them. */
const TRACKING_DELAY_MS = 10;
/** Copying a frame blocks the page, which has a verdict to get and draw. */
const AFTER_TAKING_MS = 100;
/** Spares the battery while nobody comes. */
const IDLE_DELAY_MS = 500;
const IDLE_AFTER_MS = 60_000;

/** Resolves when the video has a new picture. Reading the same one again would hold that one up. */
function nextFrame(video: HTMLVideoElement): Promise<unknown> {
  if (!video.requestVideoFrameCallback) return wait(TRACKING_DELAY_MS);
  return new Promise((resolve) => {
    const request = video.requestVideoFrameCallback(resolve);
    // A camera that is off, or a video that is out of sight, may announce none.
    setTimeout(() => resolve(video.cancelVideoFrameCallback(request)), IDLE_DELAY_MS);
  });
}

/**
 * Reports what each frame shows until `signal` aborts. `onFrame` says whether it took the code to
 * be checked. Rejects if the decoder fails.
 */
export async function readFrames(
  video: HTMLVideoElement,
  onFrame: (code: FoundCode | undefined) => boolean,
  signal: AbortSignal,
): Promise<void> {
  const decode = startDecoder(signal);
  let lastCodeAt = performance.now();

  while (!signal.aborted) {
    // Asked for first, so that a frame which comes during the decoding is not missed.
    const newFrame = nextFrame(video);
    // There is no frame while the camera is off or starting.
    const frame = await createImageBitmap(video).catch(() => undefined);
    if (frame) {
      const code = await decode(frame);
      if (code) lastCodeAt = performance.now();
      if (onFrame(code)) await wait(AFTER_TAKING_MS);
    }
    const isIdle = performance.now() - lastCodeAt > IDLE_AFTER_MS;
    await (isIdle ? wait(IDLE_DELAY_MS) : newFrame);
  }
}
