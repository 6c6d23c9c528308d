import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { getKeptFile } from '../storage/kept-files';
import { FOR_GOOD, fileNotFound, sendStoredFile } from '../storage/send-stored-file';
import type { App } from '../http/app-type';
import type { Site } from '../site';
import { PICTURE_TYPES, PICTURE_WIDTHS, pictureKey, type Album, type PictureFormat } from './album';
import { previewPath, previewsOf } from './preview-picture';

export const widthQuery = z.object({
  w: z.coerce
    .string()
    .transform(Number)
    .pipe(
      z.literal(PICTURE_WIDTHS, {
        error: () => t('The width must be one of {widths}.', { widths: PICTURE_WIDTHS.join(', ') }),
      }),
    )
    .optional(),
});

const params = z.object({ name: z.string() });

// Mail clients and link previews show these from other origins.
export const SHOWN_ANYWHERE = { 'cross-origin-resource-policy': 'cross-origin' };

function formatOf(album: Album, name: string): PictureFormat {
  const format = album.formats.find((ending) => /^\w+\.(\w+)$/.exec(name)?.[1] === ending);
  if (!format) throw fileNotFound();
  return format;
}

/** Serves an album's pictures, with `?w=` their WebP copies, and their link previews. */
export function servePictures(app: App, site: Site, album: Album): void {
  const path = `/${album.folder}/:name`;
  app.get(
    path,
    { schema: { params, querystring: widthQuery } },
    async ({ params: { name }, query: { w } }, reply) => {
      const format = formatOf(album, name);
      const file = await getKeptFile(site.files, pictureKey(album, name, w));
      return sendStoredFile(reply, file, {
        'content-type': PICTURE_TYPES[w ? 'webp' : format],
        ...SHOWN_ANYWHERE,
      });
    },
  );

  const previewOf = previewsOf(site, album);
  app.get(previewPath(path), { schema: { params } }, async ({ params: { name } }, reply) => {
    formatOf(album, name);
    const preview = await previewOf(name);
    return reply
      .type(PICTURE_TYPES.jpg)
      .headers({ ...FOR_GOOD, ...SHOWN_ANYWHERE })
      .send(preview);
  });
}
