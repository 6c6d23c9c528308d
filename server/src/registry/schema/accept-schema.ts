import { isDeepStrictEqual } from 'node:util';
import type { DataDeclaration, ModuleManifest } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { Reader } from '../../core/database/open-database';
import { refuse } from '../refusals';
import type { Change } from '../releases/change-module';
import { versionOf } from '../releases/module-states';
import { findVersion, isVersion, type VersionKey } from '../versions/module-versions';
import { addToSchema } from './add-to-schema';
import { findFaults } from './find-faults';
import { findStranded } from './find-stranded';
import { holdBack } from './hold-back';
import { keepErasable } from './keep-erasable';
import { listFilled } from './measure-stored';
import { reason } from './refusals';

/** As it is stored, with no key for what is not declared. */
export const dataOf = ({ collections, settings, perEvent }: DataDeclaration): DataDeclaration => ({
  ...(collections && { collections }),
  ...(settings && { settings }),
  ...(perEvent && { perEvent }),
});

/** Gives the collections that hold records, none of which the version may strand. */
async function requireHarmless(change: Change, manifest: ModuleManifest): Promise<string[]> {
  const { name, version } = manifest;
  const filled = await listFilled(change.trx, name);
  const problems = await findStranded(change, manifest, filled);
  if (problems.length > 0) throw refuse('version_strands_records', { name, version, problems });
  return filled;
}

async function wasReleased(db: Reader, { name, version }: VersionKey): Promise<boolean> {
  const line = await db
    .selectFrom('moduleHistory')
    .select('at')
    .where((eb) => eb.and({ name, version, action: 'release' }))
    .executeTakeFirst();
  return line !== undefined;
}

/**
 * Holds a module's data to the declaration of a version that goes live, unless a newer one has been.
 * A refusal changes nothing.
 */
export async function acceptSchema(change: Change, manifest: ModuleManifest): Promise<void> {
  const { trx, module } = change;
  const { name, version } = manifest;
  const { revision } = await trx
    .selectFrom('moduleVersions')
    .select('revision')
    .where(isVersion(manifest))
    .executeTakeFirstOrThrow();
  if (revision === module.schemaRevision) return;
  if (revision < module.schemaRevision) {
    // A preview that a later release overtook may have lost what it added.
    if (!(await wasReleased(trx, manifest))) module.schema = addToSchema(module.schema, manifest);
    return;
  }

  const filled = await requireHarmless(change, manifest);
  const wanted = keepErasable(module.schema, dataOf(manifest), filled);
  const { schema, changes } = holdBack(module.schema, wanted, filled);
  if (changes.length > 0 && findFaults(schema).length > 0) {
    const problems = [
      reason('schema_needs_two_steps'),
      ...changes.map((one) => reason(one.code, one)),
    ];
    throw refuse('version_strands_records', { name, version, problems });
  }
  module.schema = schema;
  module.schemaRevision = revision;
  module.awaited = changes.length > 0 ? { version, schema: wanted, changes } : undefined;
}

/** The collections of every version that visitors get, or can be rolled back to. */
async function listReleased({ site, module }: Change): Promise<string[]> {
  const versions = [
    ...module.releases.map((entry) => versionOf(module, entry)),
    module.canary?.version,
  ];
  const names: string[] = [];
  for (const version of versions) {
    const manifest = version && (await findVersion(site, { name: module.name, version }));
    if (manifest) names.push(...Object.keys(manifest.collections ?? {}));
  }
  return names;
}

/** For a preview or canary, which only adds. Says so if that leaves some of its declaration out. */
export async function trySchema(
  change: Change,
  manifest: ModuleManifest,
): Promise<string | undefined> {
  const { module } = change;
  const filled = await requireHarmless(change, manifest);
  const wanted = keepErasable(module.schema, dataOf(manifest), filled);
  const used = [...filled, ...(await listReleased(change))];
  const unused = Object.keys(wanted.collections ?? {}).filter((name) => !used.includes(name));
  const isUntouched = module.releases.length === 0 && !module.canary && filled.length === 0;
  module.schema = isUntouched ? wanted : addToSchema(module.schema, wanted, unused);
  if (isUntouched) module.awaited = undefined;

  return isDeepStrictEqual(module.schema, wanted)
    ? undefined
    : t('Until it is released, it only adds collections, optional fields and settings.');
}
