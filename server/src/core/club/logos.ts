import type { KeptFiles } from '../storage/sweep-orphans';
import type { Album } from '../uploads/album';

export const LOGOS: Album = { folder: 'uploads/clubLogo', formats: ['png', 'jpg'] };

export const logoFiles: KeptFiles = {
  folder: LOGOS.folder,
  async namesInUse(db) {
    const rows = await db
      .selectFrom('clubSettings')
      .select('value')
      .where('name', '=', 'logoFile')
      .execute();
    return rows.flatMap(({ value }) => (JSON.parse(value) as string | null) ?? []);
  },
};
