import type { DecoderReply, FoundCode } from './decoder-messages';

export type Decode = (frame: ImageBitmap) => Promise<FoundCode | undefined>;

/** Starts the decoding worker, which takes one frame at a time until `signal` ends it. */
export function startDecoder(signal: AbortSignal): Decode {
  const worker = new Worker(
    /* webpackChunkName: "decoder" */ new URL('./decoder.worker.ts', import.meta.url),
  );
  signal.addEventListener('abort', () => worker.terminate());

  // The script can fail to load before there is a frame to answer.
  let failure: Error | undefined;
  let rejectFrame: ((error: Error) => void) | undefined;
  worker.onerror = () => {
    failure = new Error('The decoder did not load.');
    rejectFrame?.(failure);
  };

  return (frame) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      rejectFrame = reject;
      worker.onmessage = ({ data }: MessageEvent<DecoderReply>) =>
        'found' in data ? resolve(data.found) : reject(new Error(data.failure));
      worker.postMessage(frame, [frame]);
    });
}
