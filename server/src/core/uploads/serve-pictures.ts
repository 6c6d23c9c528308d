import { z } from 'zod';
import { fileNotFound, sendStoredFile } from '../storage/send-stored-file';
import type { App } from '../http/app-type';
import type { Site } from '../site';
import { PICTURE_TYPES, PICTURE_WIDTHS, pictureKey, type Album } from './album';

const querystring = z.object({
  w: z.coerce
    .string()
    .transform(Number)
    .pipe(z.literal(PICTURE_WIDTHS, `The width must be one of ${PICTURE_WIDTHS.join(', ')}.`))
    .optional(),
});

/** Serves an album's pictures, and with `?w=` their WebP copies. */
export function servePictures(app: App, site: Site, album: Album): void {
  app.get(
    `/${album.folder}/:name`,
    { schema: { params: z.object({ name: z.string() }), querystring } },
    async ({ params: { name }, query: { w } }, reply) => {
      const format = album.formats.find((ending) => /^\w+\.(\w+)$/.exec(name)?.[1] === ending);
      if (!format) throw fileNotFound();
      const type = w ? 'image/webp' : PICTURE_TYPES[format];
      return sendStoredFile(reply, site.files, pictureKey(album, name, w), {
        'content-type': type,
        // Mail clients and link previews show these from other origins.
        'cross-origin-resource-policy': 'cross-origin',
      });
    },
  );
}
