export interface PlatformTables {
  /** Never changed once written. */
  moduleVersions: {
    name: string;
    version: string;
    /** The version's `ModuleManifest`, as JSON. */
    manifest: string;
    publishedAt: number;
  };
  /** The live version is the released one, or else the built-in one. */
  modules: {
    name: string;
    builtinVersion: string | null;
    releasedVersion: string | null;
  };
}
