import type { KeptFiles } from '../../core/storage/sweep-orphans';

export const versionFiles: KeptFiles = {
  folder: 'modules',
  async namesInUse(db) {
    const rows = await db.selectFrom('moduleVersions').select('uploadId').execute();
    return rows.map(({ uploadId }) => uploadId);
  },
};
