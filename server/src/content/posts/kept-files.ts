import type { Reader } from '../../core/database/open-database';
import type { KeptFiles } from '../../core/storage/sweep-orphans';
import { FILES_FOLDER } from './blog-files';
import { BLOG_PICTURES, picturesOf } from './blog-pictures';

export const POST_FILES: KeptFiles[] = [
  {
    folder: BLOG_PICTURES.folder,
    namesInUse: async (db) =>
      (await db.selectFrom('blogs').select('images').execute()).flatMap(picturesOf),
  },
  {
    folder: FILES_FOLDER,
    async namesInUse(db: Reader): Promise<string[]> {
      const rows = await db.selectFrom('blogs').select('storedFile').execute();
      return rows.flatMap(({ storedFile }) => storedFile ?? []);
    },
  },
];
