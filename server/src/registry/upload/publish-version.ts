import type { Site } from '../../core/site';
import { findUnofferedSlots } from '../compatibility/check-fills';
import { findProblems, requireCompatible } from '../compatibility/find-problems';
import type { VersionReply } from '../platform-replies';
import { makePreviewLink } from '../previews/preview-tokens';
import { refuse } from '../refusals';
import { startCanary } from '../releases/canary';
import type { Change, Changer } from '../releases/change-module';
import { currentRegistry } from '../releases/current-registry';
import { release } from '../releases/move-pointer';
import { reinstate } from '../removal/reinstate';
import { trySchema } from '../schema/accept-schema';
import { findFaults } from '../schema/find-faults';
import { refuseRepeat, storeVersion } from '../versions/store-version';
import { checkFiles } from './check-files';
import { isStored, publishAgain } from './publish-again';
import type { Archive } from './read-archive';
import { readManifest } from './read-manifest';

export interface Publication extends Changer {
  as: 'release' | 'preview' | 'canary';
  /** A canary's share of visitors. */
  percent: number;
}

export async function publishVersion(
  site: Site,
  archive: Archive,
  { name, by, entry, as, percent }: Publication,
): Promise<VersionReply> {
  const manifest = readManifest(archive, name);

  async function serve(change: Change): Promise<VersionReply> {
    if (as === 'release') return release(change, manifest);
    requireCompatible(site, change.modules, manifest);
    const note = await trySchema(change, manifest);
    const reply =
      as === 'canary'
        ? await startCanary(change, manifest, percent)
        : makePreviewLink(site, manifest);
    return { ...reply, message: [note, reply.message].join(' ').trim() };
  }

  // First, so that this process knows of a module that another has just removed.
  const modules = await currentRegistry(site);
  if (await isStored(site, manifest)) return publishAgain(site, manifest, { by, entry, as }, serve);
  // Checked now so that a refused upload writes nothing, and again once it is this change's turn.
  await refuseRepeat(site.db.read, manifest);
  const problems = [
    ...findFaults(manifest),
    ...checkFiles(manifest, archive),
    ...findProblems(site, modules, name, manifest),
    ...findUnofferedSlots(manifest, modules),
  ];
  if (problems.length > 0) {
    throw refuse('version_incompatible', { name, version: manifest.version, problems });
  }

  const readFile = (path: string): Buffer => archive.get(path) ?? Buffer.alloc(0);
  return storeVersion(site, { manifest, by, entry, readFile }, async (change) => {
    change.record('publish', manifest.version);
    reinstate(change.module);
    return serve(change);
  });
}
