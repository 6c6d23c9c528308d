import type { DecoderReply, FoundCode } from './decoder-messages';

/** The first frame waits for the worker and its WebAssembly, and a download can hang for ever. */
const ANSWER_TIMEOUT_MS = 20_000;

type Decode = (frame: ImageBitmap) => Promise<FoundCode | undefined>;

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

  let timer: number | undefined;
  return (frame) =>
    new Promise<FoundCode | undefined>((resolve, reject) => {
      if (failure) throw failure;
      timer = setTimeout(() => reject(new Error('The decoder did not answer.')), ANSWER_TIMEOUT_MS);
      rejectFrame = reject;
      worker.onmessage = ({ data }: MessageEvent<DecoderReply>) =>
        'found' in data ? resolve(data.found) : reject(new Error(data.failure));
      worker.postMessage(frame, [frame]);
    }).finally(() => clearTimeout(timer));
}
