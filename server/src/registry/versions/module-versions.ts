import type { ModuleFile, ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Tables } from '../../core/database/tables';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';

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

// Versions never change, so what was read once holds for good, in any number of processes.
const readBefore = new WeakMap<Site, Map<string, StoredVersion>>();

export async function findVersion(site: Site, key: VersionKey): Promise<StoredVersion | undefined> {
  const known = readBefore.get(site) ?? new Map<string, StoredVersion>();
  readBefore.set(site, known);

  if (!known.has(idOf(key))) {
    const row = await site.db.read
      .selectFrom('moduleVersions')
      .select(['manifest', 'uploadId'])
      .where(isVersion(key))
      .executeTakeFirst();
    if (!row) return undefined;
    known.set(idOf(key), {
      ...(JSON.parse(row.manifest) as ModuleManifest),
      uploadId: row.uploadId,
    });
  }
  return known.get(idOf(key));
}

export async function requireVersion(site: Site, key: VersionKey): Promise<StoredVersion> {
  const found = await findVersion(site, key);
  if (!found) throw refuse('version_not_found', { name: key.name, version: key.version });
  return found;
}
