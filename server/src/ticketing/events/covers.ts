import { hash } from 'node:crypto';
import { randomHex } from '../../core/random-hex';
import type { KeptFiles } from '../../core/storage/sweep-orphans';
import type { Album } from '../../core/uploads/album';

export const COVERS: Album = { folder: 'uploads/eventsImage', formats: ['png', 'jpg'] };

/** Starts the name of a cover that is drawn when it is asked for, and so has no stored file. */
export const DRAWN = 'drawn_';

export const isDrawn = (cover: unknown): boolean => String(cover).startsWith(DRAWN);

/** The unguessable part of a drawn cover's name, which outlasts a change of title. */
export const secretOfCover = (cover: string): string | undefined =>
  /^drawn_([\da-f]{32})_[\da-f]{8}\.png$/.exec(cover)?.[1];

/** The name changes with the title, so that a browser shows the new one at once. */
export const nameDrawnCover = (title: string, earlier = ''): string =>
  `${DRAWN}${secretOfCover(earlier) ?? randomHex(16)}_${hash('sha256', title).slice(0, 8)}.png`;

export const coverFiles: KeptFiles = {
  folder: COVERS.folder,
  async namesInUse(db) {
    const rows = await db
      .selectFrom('events')
      .select('coverImage')
      .where('deletedAt', 'is', null)
      .execute();
    return rows.map(({ coverImage }) => coverImage);
  },
};
