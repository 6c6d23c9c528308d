import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm';
import type { DecoderReply, FoundCode } from './decoder-messages';
import { readPixels } from './read-pixels';

// Left alone, the library fetches its WebAssembly from a public CDN.
const overrides = { locateFile: () => wasmUrl };
// It downloads while the camera starts. A failure is reported in answer to the first frame.
prepareZXingModule({ overrides, fireImmediately: true }).catch(() => undefined);

async function findCode(frame: ImageBitmap): Promise<FoundCode | undefined> {
  const pixels = readPixels(frame);
  const [code] = await readBarcodes(pixels, { formats: ['QRCode'], maxNumberOfSymbols: 1 });
  if (!code) return undefined;
  const { topLeft, topRight, bottomRight, bottomLeft } = code.position;
  return {
    text: code.text,
    corners: [topLeft, topRight, bottomRight, bottomLeft],
    frame: { width: pixels.width, height: pixels.height },
  };
}

const reply = (message: DecoderReply): void => postMessage(message);

self.onmessage = ({ data: frame }: MessageEvent<ImageBitmap>) =>
  findCode(frame)
    .finally(() => frame.close())
    .then(
      (found) => reply({ found }),
      (error) => reply({ failure: String(error) }),
    );
