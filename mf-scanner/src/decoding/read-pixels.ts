const canvas = new OffscreenCanvas(0, 0);
const context = canvas.getContext('2d', { willReadFrequently: true });

/** A frame's pixels, in a worker. */
export function readPixels(frame: ImageBitmap): ImageData {
  if (!context) throw new Error('This browser cannot draw in a worker.');
  const { width, height } = frame;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.drawImage(frame, 0, 0);
  return context.getImageData(0, 0, width, height);
}
