import type { KeptFiles } from '../../core/storage/sweep-orphans';
import type { Album } from '../../core/uploads/album';

export const COVERS: Album = { folder: 'uploads/eventsImage', formats: ['png', 'jpg'] };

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
