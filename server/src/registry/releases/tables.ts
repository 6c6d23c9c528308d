import type { HistoryAction } from '../platform-replies';

/** One row. Every change raises it first, so changes take turns and every process notices. */
export interface RegistryRow {
  revision: number;
}

export interface ModuleRow {
  name: string;
  enabled: number;
  builtinVersion: string | null;
  /** `ModulePointers['releases']`, as JSON. */
  releases: string;
  canaryVersion: string | null;
  canaryPercent: number;
  /** `ModulePointers['schema']`, as JSON. */
  schema: string | null;
  /** `ModulePointers['settings']`, as JSON. */
  settings: string | null;
  /** `ModulePointers['awaited']`, as JSON. */
  awaited: string | null;
  schemaRevision: number;
  isExtra: number;
  isRemoved: number;
  isDeleting: number;
  /** `ModulePointers['rebuild']`, as JSON. */
  rebuild: string | null;
}

export interface HistoryRow {
  revision: number;
  step: number;
  name: string;
  action: HistoryAction;
  version: string;
  by: string;
  /** The account that `by` names, while there is one. */
  byId: string | null;
  at: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    registry: RegistryRow;
    modules: ModuleRow;
    moduleHistory: HistoryRow;
  }
}
