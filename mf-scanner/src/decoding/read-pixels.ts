// Two ways to a frame's pixels, in a worker.

const canvas = new OffscreenCanvas(0, 0);
const context = canvas.getContext('2d', { willReadFrequently: true });

/** Works in every browser, and leaves megabytes of garbage for each frame. */
export function drawPixels(frame: ImageBitmap): ImageData {
  if (!context) throw new Error('This browser cannot draw in a worker.');
  const { width, height } = frame;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.drawImage(frame, 0, 0);
  return context.getImageData(0, 0, width, height);
}

let reused: ImageData | undefined;

/** Fills the same memory each time. Red and blue may be swapped, which a QR code does not mind. */
export async function copyPixels(frame: ImageBitmap): Promise<ImageData> {
  const { width, height } = frame;
  if (reused?.width !== width || reused.height !== height) reused = new ImageData(width, height);
  const source = new VideoFrame(frame, { timestamp: 0 });
  try {
    if (!/^(RGB|BGR)[AX]$/.test(source.format ?? '')) throw new Error('The frame is not in RGB.');
    await source.copyTo(reused.data);
    return reused;
  } finally {
    source.close();
  }
}
