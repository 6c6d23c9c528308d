import type { ModuleStatus, ModuleVersion } from '../../src/api/generated-types';

export function sampleVersion(
  version: string,
  changes: Partial<ModuleVersion> = {},
): ModuleVersion {
  const publishedAt = '2027-03-01T22:00:00.000Z';
  const health = { loads: 0, failures: 0, failing: false, pages: ['/qrScanner'] };
  return { version, publishedAt, publishedBy: 'Sara', size: 20_480, ...health, ...changes };
}

/** A built-in module whose team has released 2.0.0 and published 3.0.0. */
export function sampleModule(changes: Partial<ModuleStatus> = {}): ModuleStatus {
  return {
    name: 'mf-scanner',
    enabled: true,
    isExtra: false,
    isRemoved: false,
    schema: {},
    settings: {},
    stored: { records: {}, fileBytes: 0 },
    liveVersion: '2.0.0',
    builtinVersion: '1.0.0',
    followsBuiltin: false,
    rollbackVersion: '1.0.0',
    crashes: 0,
    versions: ['3.0.0', '2.0.0', '1.0.0'].map((version) => sampleVersion(version)),
    history: [{ action: 'release', version: '2.0.0', by: 'Sara', at: '2027-03-01T22:00:00.000Z' }],
    ...changes,
  };
}
