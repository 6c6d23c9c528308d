import type { Page } from '@playwright/test';
import QRCode from 'qrcode';

const PICTURE_KEY = 'fake-camera:picture';
/** The name of the performance mark at the first frame that holds a new picture. */
export const SHOWN_MARK = 'fake-camera:shown';

interface Camera {
  pictureKey: string;
  shownMark: string;
  width: number;
  height: number;
}

/** Runs in the page. The picture is in session storage, so it stays in view across a reload. */
function replaceCamera({ pictureKey, shownMark, width, height }: Camera) {
  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d')!;
    const stream = canvas.captureStream();
    let shown: string | null = null;
    let picture: ImageBitmap | undefined;

    async function paint() {
      const base64 = sessionStorage.getItem(pictureKey);
      const isNew = base64 !== shown;
      if (isNew) {
        shown = base64;
        const bytes = base64 && Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        picture = bytes ? await createImageBitmap(new Blob([bytes])) : undefined;
      }
      // A canvas sends a frame only when it is painted.
      if (stream.active) setTimeout(paint, 1000 / 30);
      context.fillStyle = '#55504a';
      context.fillRect(0, 0, canvas.width, canvas.height);
      if (picture) context.drawImage(picture, width / 2 - 130, height / 2 - 130, 260, 260);
      if (picture && isNew) performance.mark(shownMark);
    }

    await paint();
    return stream;
  };
}

/**
 * Gives a page a camera that sees what the test holds up. Call it before opening the scanner.
 * To scan one ticket twice, `clear()` and wait for the status 'Scan QR Code' in between.
 */
export async function installFakeCamera(page: Page, size = { width: 640, height: 480 }) {
  await page.addInitScript(replaceCamera, {
    pictureKey: PICTURE_KEY,
    shownMark: SHOWN_MARK,
    ...size,
  });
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
