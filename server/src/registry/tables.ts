import type { Generated } from 'kysely';
import type { HistoryAction } from './platform-replies';

export interface PlatformTables {
  /** One row. Every change raises it first, so changes take turns and every process notices. */
  registry: { revision: number };
  /** Only the counts and marks ever change. */
  moduleVersions: {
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
    loads: Generated<number>;
    failures: Generated<number>;
    failing: Generated<number>;
    rolledBack: Generated<number>;
  };
  modules: {
    name: string;
    enabled: number;
    builtinVersion: string | null;
    /** `ModulePointers['releases']`, as JSON. */
    releases: string;
    canaryVersion: string | null;
    canaryPercent: number;
  };
  moduleHistory: {
    revision: number;
    step: number;
    name: string;
    action: HistoryAction;
    version: string;
    by: string;
    at: number;
  };
  /** The signed-in people for whom a version has failed. */
  moduleFailures: { name: string; version: string; userId: string; description: string };
  moduleTokens: {
    id: string;
    hash: string;
    module: string;
    label: string;
    createdBy: string;
    createdAt: number;
    lastUsedAt: number | null;
  };
}
