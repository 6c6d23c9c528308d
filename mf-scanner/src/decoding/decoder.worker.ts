import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm';
import type { DecoderReply, FoundCode } from './decoder-messages';
import { preferOnceProved } from './prefer-once-proved';
import { copyPixels, drawPixels } from './read-pixels';

// Left alone, the library fetches its WebAssembly from a public CDN.
const overrides = { locateFile: () => wasmUrl };
// It downloads while the camera starts. A failure is reported in answer to the first frame.
prepareZXingModule({ overrides, fireImmediately: true }).catch(() => undefined);

async function findCode(pixels: ImageData): Promise<FoundCode | undefined> {
  const [code] = await readBarcodes(pixels, { formats: ['QRCode'], maxNumberOfSymbols: 1 });
  if (!code) return undefined;
  const { topLeft, topRight, bottomRight, bottomLeft } = code.position;
  return {
    text: code.text,
    corners: [topLeft, topRight, bottomRight, bottomLeft],
    frame: { width: pixels.width, height: pixels.height },
  };
}

const decode = preferOnceProved(
  async (frame) => findCode(await copyPixels(frame)),
  async (frame) => findCode(drawPixels(frame)),
);

const reply = (message: DecoderReply): void => postMessage(message);

self.onmessage = ({ data: frame }: MessageEvent<ImageBitmap>) =>
  decode(frame)
    .finally(() => frame.close())
    .then(
      (found) => reply({ found }),
      (error) => reply({ failure: String(error) }),
    );
