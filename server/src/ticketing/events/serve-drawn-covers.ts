import { DRAWN_COVER } from '@foyer-club/shared/internal/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { readClub } from '../../core/club/read-club';
import { inTurn } from '../../core/heavy-work/in-turn';
import type { App } from '../../core/http/app-type';
import { createMemory } from '../../core/memory';
import type { Site } from '../../core/site';
import { fileNotFound } from '../../core/storage/send-stored-file';
import { PICTURE_TYPES, type PictureFormat } from '../../core/uploads/album';
import { previewPath } from '../../core/uploads/preview-picture';
import { SHOWN_ANYWHERE, widthQuery } from '../../core/uploads/serve-pictures';
import { COVERS, secretOfCover } from './covers';
import { drawCover } from './draw-cover';

const PREVIEW_WIDTH = 1200;
const params = z.object({ name: z.string() });

/** Serves the covers of events that have no picture, in the sizes of a stored one. Nothing is stored. */
export function serveDrawnCovers(app: App, site: Site): void {
  const kept = createMemory<Buffer>({ mostBytes: 4 * 2 ** 20, bytesOf: ({ length }) => length });

  async function send(
    { headers }: FastifyRequest,
    reply: FastifyReply,
    { name, format, width }: { name: string; format: PictureFormat; width?: number },
  ): Promise<FastifyReply> {
    const secret = secretOfCover(DRAWN_COVER + name);
    if (!secret) throw fileNotFound();
    const { title, coverImage } = await site.db.read
      .selectFrom('events')
      .select(['title', 'coverImage'])
      .where('coverImage', 'like', `${DRAWN_COVER}${secret}%`)
      .where('deletedAt', 'is', null)
      .executeTakeFirstOrThrow(fileNotFound);
    const { accent } = await readClub(site);

    // The club's colour is not in the name, so a browser asks whether its copy still holds.
    const etag = `"${coverImage}${accent}"`;
    void reply.headers({ etag, 'cache-control': 'public, no-cache', ...SHOWN_ANYWHERE });
    if (headers['if-none-match']?.includes(etag)) return reply.status(304).send();

    const draw = async (): Promise<Buffer> =>
      (await drawCover(title, accent))
        .resize({ width })
        .toFormat(format === 'jpg' ? 'jpeg' : format)
        .toBuffer();
    const picture = await kept.recall(`${etag} ${format} ${width}`, () =>
      inTurn('drawn covers', draw),
    );
    return reply.type(PICTURE_TYPES[format]).send(picture);
  }

  const path = `/${COVERS.folder}/${DRAWN_COVER}:name`;
  app.get(path, { schema: { params, querystring: widthQuery } }, (request, reply) => {
    const width = request.query.w;
    return send(request, reply, { ...request.params, format: width ? 'webp' : 'png', width });
  });
  app.get(previewPath(path), { schema: { params } }, (request, reply) =>
    send(request, reply, { ...request.params, format: 'jpg', width: PREVIEW_WIDTH }),
  );
}
