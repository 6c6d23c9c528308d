import { readFileSync } from 'node:fs';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

// Left to itself, the decoder would fetch its WebAssembly from a CDN.
const wasmBinary = readFileSync(require.resolve('zxing-wasm/reader/zxing_reader.wasm'));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasmBinary).buffer } });

/** Reads an image with the decoder that the scanner uses. */
export async function readQrCode(image: Buffer) {
  const [result] = await readBarcodes(new Uint8Array(image), { formats: ['QRCode'] });
  return result;
}
