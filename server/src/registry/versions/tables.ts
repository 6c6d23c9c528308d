import type { Generated } from 'kysely';

/** Only the counts and marks ever change. */
export interface VersionRow {
  name: string;
  version: string;
  /** The version's `ModuleManifest`, as JSON. */
  manifest: string;
  /** Starts the keys of its files in the file store. */
  uploadId: string;
  size: number;
  revision: number;
  publishedAt: number;
  publishedBy: string;
  /** The account that `publishedBy` names, while there is one. */
  publishedById: string | null;
  loads: Generated<number>;
  failures: Generated<number>;
  failing: Generated<number>;
  rolledBack: Generated<number>;
}

declare module '../../core/database/tables' {
  interface Tables {
    moduleVersions: VersionRow;
  }
}
