import type { Page } from '@playwright/test';
import QRCode from 'qrcode';

const PICTURE_KEY = 'fake-camera:picture';

/** Runs in the page. The picture is in session storage, so it stays in view across a reload. */
function replaceCamera(pictureKey: string) {
  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const context = canvas.getContext('2d')!;
    const stream = canvas.captureStream(30);
    let shown: string | null = null;
    let picture: ImageBitmap | undefined;

    async function paint() {
      const base64 = sessionStorage.getItem(pictureKey);
      if (base64 !== shown) {
        shown = base64;
        const bytes = base64 && Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        picture = bytes ? await createImageBitmap(new Blob([bytes])) : undefined;
      }
      context.fillStyle = '#55504a';
      context.fillRect(0, 0, canvas.width, canvas.height);
      if (picture) context.drawImage(picture, 190, 110, 260, 260);
      // A canvas sends a frame only when it is painted.
      if (stream.active) setTimeout(paint, 1000 / 30);
    }

    await paint();
    return stream;
  };
}

/**
 * Gives a page a camera that sees what the test holds up. Call it before opening the scanner.
 * To scan one ticket twice, `clear()` and wait for the status 'Scan QR Code' in between.
 */
export async function installFakeCamera(page: Page) {
  await page.addInitScript(replaceCamera, PICTURE_KEY);
  const show = (png: Buffer) =>
    page.evaluate(
      ([key, base64]) => sessionStorage.setItem(key, base64),
      [PICTURE_KEY, png.toString('base64')],
    );
  return {
    show,
    showText: async (text: string) => show(await QRCode.toBuffer(text, { scale: 8 })),
    clear: () => page.evaluate((key) => sessionStorage.removeItem(key), PICTURE_KEY),
  };
}
