import { isDeepStrictEqual } from 'node:util';
import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { Site } from '../../core/site';
import type { VersionReply } from '../platform-replies';
import { refuse } from '../refusals';
import { changeModule, type Change } from '../releases/change-module';
import { liveVersionOf } from '../releases/module-states';
import { isMarked } from '../versions/mark-version';
import { findVersion, requireVersion } from '../versions/module-versions';
import type { Publication } from './publish-version';

const KINDS = { release: 'module.released', canary: 'module.canaryStarted' } as const;

/** Without the compressed copies, whose bytes depend on the machine that built them. */
function contentOf(manifest: ModuleManifest): unknown {
  const paths = new Set(manifest.files.map(({ path }) => path));
  const isCopy = (path: string): boolean =>
    /\.(br|gz)$/.test(path) && paths.has(path.slice(0, -'.br'.length));
  const files = manifest.files.filter(({ path }) => !isCopy(path));
  return JSON.parse(JSON.stringify({ ...manifest, files, uploadId: undefined }));
}

/** Whether this very build is stored under this version. */
export async function isStored(site: Site, manifest: ModuleManifest): Promise<boolean> {
  const stored = await findVersion(site, manifest);
  return stored !== undefined && isDeepStrictEqual(contentOf(stored), contentOf(manifest));
}

/** Serves a stored version as a second upload of it asks, such as the one that was just previewed. */
export function publishAgain(
  site: Site,
  { name, version }: ModuleManifest,
  { by, entry, as }: Pick<Publication, 'by' | 'entry' | 'as'>,
  serve: (change: Change) => Promise<VersionReply>,
): Promise<VersionReply> {
  const done = entry && as !== 'preview' ? { ...entry, kind: KINDS[as] } : undefined;
  return changeModule(site, { name, by, entry: done }, async (change) => {
    await requireVersion(site, { name, version });
    if (liveVersionOf(change.module) === version)
      throw refuse('version_unchanged', { name, version });
    // A job that is run again must not undo somebody's rollback.
    if (as !== 'preview' && (await isMarked(change.trx, { name, version })))
      throw refuse('version_withdrawn', { name, version });

    const reply = await serve(change);
    const notes = [
      t('This very build was uploaded before, so that version is used.'),
      reply.message,
    ];
    return { ...reply, message: notes.join(' ') };
  });
}
