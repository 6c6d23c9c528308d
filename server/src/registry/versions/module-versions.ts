import type { ModuleFile, ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import type { VersionRow } from './tables';

export interface VersionKey {
  name: string;
  version: string;
}

export interface StoredVersion extends ModuleManifest {
  uploadId: string;
}

/** How a version is written in cookies, and as a key. */
export const idOf = ({ name, version }: VersionKey): string => `${name}@${version}`;

/** For `where`, on a table with a row or more for each version. */
export const isVersion =
  ({ name, version }: VersionKey) =>
  (eb: ExpressionBuilder<Tables, 'moduleVersions'>): Expression<SqlBool> =>
    eb.and({ name, version });

/** Each upload has keys of its own, so neither a rival upload nor a case-blind disk can mix files. */
export function fileKeyOf({ name, uploadId }: StoredVersion, { sha256 }: ModuleFile): string {
  return `modules/${name}/${uploadId}-${sha256}`;
}

export const toStoredVersion = (row: Pick<VersionRow, 'manifest' | 'uploadId'>): StoredVersion => ({
  ...(JSON.parse(row.manifest) as ModuleManifest),
  uploadId: row.uploadId,
});

// Versions never change, so what was read once holds until its module is removed.
const readBefore = new WeakMap<Site, Map<string, StoredVersion>>();

export async function findVersion(
  site: Site,
  key: VersionKey,
  db: Reader = site.db.read,
): Promise<StoredVersion | undefined> {
  const known = readBefore.get(site) ?? new Map<string, StoredVersion>();
  readBefore.set(site, known);

  if (!known.has(idOf(key))) {
    const row = await db
      .selectFrom('moduleVersions')
      .select(['manifest', 'uploadId'])
      .where(isVersion(key))
      .executeTakeFirst();
    if (!row) return undefined;
    known.set(idOf(key), toStoredVersion(row));
  }
  return known.get(idOf(key));
}

/** Lets go of the versions of removed modules, whose names are free again. */
export async function dropRemovedVersions(site: Site, db: Reader): Promise<void> {
  const rows = await db.selectFrom('moduleVersions').select('uploadId').execute();
  const stored = new Set(rows.map(({ uploadId }) => uploadId));
  const known = readBefore.get(site);
  for (const [id, { uploadId }] of known ?? []) if (!stored.has(uploadId)) known?.delete(id);
}

export async function requireVersion(site: Site, key: VersionKey): Promise<StoredVersion> {
  const found = await findVersion(site, key);
  if (!found) throw refuse('version_not_found', { name: key.name, version: key.version });
  return found;
}
