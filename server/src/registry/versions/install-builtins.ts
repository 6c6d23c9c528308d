import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ModuleManifest } from '@foyer-club/shared/internal/rules';
import { SECOND } from '../../core/durations';
import { Refusal } from '../../core/refusal';
import { Unavailable } from '../../core/http/unavailable';
import { say } from '../../core/refusals/wording';
import type { Site } from '../../core/site';
import { findMisfit, findProblems } from '../compatibility/find-problems';
import { BUILTIN, manifestSchema } from './manifest-schema';
import { fileKeyOf, findVersion, type StoredVersion } from './module-versions';
import { changeModule, type Change } from '../releases/change-module';
import { currentRegistry } from '../releases/current-registry';
import { followsBuiltin } from '../releases/module-states';
import { FOYER } from '../releases/signature';
import { acceptSchema } from '../schema/accept-schema';
import { addToSchema } from '../schema/add-to-schema';
import { describeAwaited } from '../schema/awaited';
import { findFaults } from '../schema/find-faults';
import { storeFiles } from './store-files';
import { storeVersion } from './store-version';

const EXTRAS = 'extras';

/** Changes what `BUILTIN` stands for, and none of a team's releases. */
function install({ modules, module, record }: Change, version: string, isExtra: boolean): void {
  if (module.builtinVersion === version) return;
  if (!module.builtinVersion) module.releases = [...module.releases, BUILTIN];
  // A team that already has a module of this name keeps it as it is.
  if (isExtra && !modules.some(({ name }) => name === module.name)) module.enabled = false;
  Object.assign(module, { builtinVersion: version, isExtra, isRemoved: false });
  record('install', version);
}

/** An upgrade is never refused, so a schema that would strand records only adds to the accepted one. */
async function installSchema(change: Change, manifest: ModuleManifest): Promise<void> {
  const { site, module } = change;
  if (!followsBuiltin(module)) return;
  try {
    await acceptSchema(change, manifest);
    if (module.awaited) site.print(`${module.name}: ${describeAwaited(module)}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    module.schema = addToSchema(module.schema, manifest);
    site.print(`${module.name} keeps its earlier collections. ${error.message}`);
  }
}

/** A database can be given a new bucket or data folder, and the site must still have its pages. */
async function replaceLostFiles(
  site: Site,
  stored: StoredVersion,
  read: (path: string) => Promise<Buffer>,
): Promise<void> {
  // `storeFiles` stores this one after all the others.
  const last = stored.files.at(-1);
  const found = last && (await site.files.get(fileKeyOf(stored, last)));
  if (found) return void found.body.destroy();

  await storeFiles(site, stored, read);
  site.print(
    `The files of ${stored.name} were missing, and are stored again. Uploads may be missing too: check DATA_DIR and S3_BUCKET.`,
  );
}

async function installBuiltin(site: Site, distDir: string, isExtra: boolean): Promise<void> {
  const [versionDir = ''] = await readdir(distDir);
  const read = (path: string): Promise<Buffer> => readFile(join(distDir, versionDir, path));
  const manifest = manifestSchema.parse(JSON.parse(String(await read('manifest.json'))));
  const { name, version } = manifest;
  const faults = findFaults(manifest);
  if (faults.length > 0) throw new Error(faults.map(say).join(' '));

  const stored = await findVersion(site, manifest);
  if (stored) await replaceLostFiles(site, stored, read);
  else {
    await storeVersion(site, { manifest, by: FOYER, readFile: read }, () => {}).catch(
      (error: unknown) => {
        // Another process that is starting stored it first.
        if (!(error instanceof Refusal && error.reason.code === 'version_taken')) throw error;
      },
    );
  }
  if (!(await findVersion(site, manifest))) throw new Error(`The version ${version} is taken.`);
  await changeModule(site, { name, by: FOYER }, async (change) => {
    install(change, version, isExtra);
    await installSchema(change, manifest);
  });
}

/** An upgrade is never refused, so what it has put at odds with a team's release is said instead. */
async function warnOfConflicts(site: Site): Promise<void> {
  const modules = await currentRegistry(site);
  for (const module of modules) {
    const { name, enabled, live, builtin } = module;
    if (!enabled || !live) continue;
    const misfit = findMisfit(site, live);
    if (misfit)
      site.print(
        `${name} ${live.version} does not fit this release of Foyer, and is not served. ${misfit}`,
      );
    if (misfit || (followsBuiltin(module) && live === builtin)) continue;
    const problems = findProblems(site, modules, name, followsBuiltin(module) ? builtin : live);
    const outcome = followsBuiltin(module)
      ? 'runs without the pages whose addresses a team uses'
      : 'stays live, but its routes are at odds with this release of Foyer';
    if (problems.length > 0)
      site.print(`${name} ${live.version} ${outcome}. ${problems.map(say).join(' ')}`);
  }
}

/** Storage that was started along with the site may answer before it can store. */
async function despiteOutage(work: () => Promise<void>, triesLeft = 3): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Unavailable) || triesLeft === 1) throw error;
    await sleep(SECOND);
    await despiteOutage(work, triesLeft - 1);
  }
}

async function listExtras(installDir: string): Promise<string[]> {
  const dir = join(installDir, EXTRAS);
  const entries = existsSync(dir) ? await readdir(dir, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => `${EXTRAS}/${name}`);
}

/** Enters the modules that ship in `installDir` into the registry. One that cannot be read stops no other. */
export async function installBuiltins(site: Site, installDir: string): Promise<void> {
  const folders = (await readdir(installDir)).filter((folder) => folder.startsWith('mf-'));
  for (const folder of [...folders, ...(await listExtras(installDir))]) {
    const isExtra = !folders.includes(folder);
    const distDir = join(installDir, folder, 'dist');
    await despiteOutage(() => installBuiltin(site, distDir, isExtra)).catch((error: Error) => {
      // Nothing would install it once the outage is over, so the start fails, to be tried again.
      if (error instanceof Unavailable) throw error;
      site.print(
        `${folder} was not installed, and the site runs without its new files: ${error.message}`,
      );
    });
  }
  await warnOfConflicts(site);
}
