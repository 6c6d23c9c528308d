import { hash } from 'node:crypto';
import { DRAWN_COVER } from '@foyer-club/shared/internal/rules';
import { randomHex } from '../../core/random-hex';
import type { KeptFiles } from '../../core/storage/sweep-orphans';
import type { Album } from '../../core/uploads/album';

export const COVERS: Album = { folder: 'uploads/eventsImage', formats: ['png', 'jpg'] };

/** The unguessable part of a drawn cover's name, which outlasts a change of title. */
export const secretOfCover = (cover: string): string | undefined =>
  /^drawn_([\da-f]{32})_[\da-f]{8}\.png$/.exec(cover)?.[1];

/** The name changes with the title, so that a browser shows the new one at once. */
export const nameDrawnCover = (title: string, earlier = ''): string =>
  `${DRAWN_COVER}${secretOfCover(earlier) ?? randomHex(16)}_${hash('sha256', title).slice(0, 8)}.png`;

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
