import { MINUTE } from '../durations';
import { inTurn } from '../heavy-work/in-turn';
import { workerTask } from '../heavy-work/worker-task';
import type { Upload } from '../http/multipart-upload';
import { refuse } from '../refusals/catalog';
import type { Album, PictureFormat } from './album';
import { checkPicture, damagedPicture } from './check-picture';
import { renderPicture, type Rendition } from './render-picture';

/** Up to here, starting a worker would cost more than the picture does. */
const MOST_PIXELS_IN_PROCESS = 2_000_000;

interface Picture {
  field: string;
  bytes: Buffer;
  format: PictureFormat;
}

export const renderOrRefuse = ({ field, bytes, format }: Picture): Promise<Rendition[]> =>
  renderPicture(bytes, format).catch(() => Promise.reject(damagedPicture(field)));

const renderInWorker = workerTask<Picture, Rendition[]>('picture-worker.js', ({ field }) =>
  refuse('image_too_costly').at(field),
);

/** Checks an upload, and gives its real format and everything that is stored of it. */
export function preparePicture(
  upload: Upload,
  album: Album,
): Promise<{ format: PictureFormat; renditions: Rendition[] }> {
  return inTurn(upload.sender, async (interrupted) => {
    const [field, bytes] = [upload.field, await upload.load()];
    const { format, pixels } = await checkPicture(field, bytes, album);
    const render = pixels > MOST_PIXELS_IN_PROCESS ? renderInWorker : renderOrRefuse;
    return { format, renditions: await render({ field, bytes, format }, 2 * MINUTE, interrupted) };
  });
}
