import { createHash } from 'node:crypto';
import type { ModuleFile, ModuleManifest } from '@foyer-club/shared/internal/rules';
import type { Reason } from '../../core/refusals/wording';
import { problem } from '../compatibility/problems';
import type { Archive } from './read-archive';
import { MANIFEST_FILE } from './read-manifest';

// What survives minifying, and only a package's own code holds. A copy that was pasted in, or built
// into another library, is not in the manifest's `bundled`.
const FINGERPRINTS = {
  react:
    /__(CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE|SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED)\s*=(?!=)/,
  'react-dom':
    /__DOM_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE\s*=(?!=)|\.hydrateRoot\s*=\s*function/,
  '@foyer-club/shared': /must be rendered inside the Foyer shell|["'`]foyer_signed_in\b/,
};

function checkListed({ path, size, sha256 }: ModuleFile, archive: Archive): Reason[] {
  const content = archive.get(path);
  if (!content) return [problem('listed_file_absent', { path })];
  if (createHash('sha256').update(content).digest('hex') !== sha256) {
    return [problem('wrong_hash', { path })];
  }
  if (content.length !== size) return [problem('wrong_size', { path })];

  const code = /\.[cm]?js$/i.test(path) ? content.toString('latin1') : '';
  return Object.entries(FINGERPRINTS)
    .filter(([, fingerprint]) => fingerprint.test(code))
    .map(([name]) => problem('own_copy', { name }));
}

/** Whether an upload holds exactly what its manifest lists, and that is all the module needs. */
export function checkFiles(manifest: ModuleManifest, archive: Archive): Reason[] {
  const { files, entry, components, routes, slots } = manifest;
  const listed = new Set(files.map(({ path }) => path));
  if (listed.size < files.length) return [problem('listed_twice')];

  return [
    ...files.flatMap((file) => checkListed(file, archive)),
    ...[...archive.keys()]
      .filter((path) => path !== MANIFEST_FILE && !listed.has(path))
      .map((path) => problem('file_not_listed', { path })),
    ...[entry, ...Object.values(components).flat()]
      .filter((path) => !listed.has(path))
      .map((path) => problem('needed_file_not_listed', { path })),
    ...[...routes, ...slots]
      .filter(({ component }) => !(component in components))
      .map(({ component }) => problem('component_not_built', { component })),
  ];
}
