import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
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
import { storeFiles } from './store-files';
import { storeVersion } from './store-version';

/** Changes what `BUILTIN` stands for, and none of a team's releases. */
function install({ module, record }: Change, version: string): void {
  if (module.builtinVersion === version) return;
  if (!module.builtinVersion) module.releases = [...module.releases, BUILTIN];
  module.builtinVersion = version;
  record('install', version);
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

async function installBuiltin(site: Site, distDir: string): Promise<void> {
  const [versionDir = ''] = await readdir(distDir);
  const read = (path: string): Promise<Buffer> => readFile(join(distDir, versionDir, path));
  const manifest = manifestSchema.parse(JSON.parse(String(await read('manifest.json'))));
  const { name, version } = manifest;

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
  await changeModule(site, { name, by: FOYER }, (change) => install(change, version));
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

/** Enters the modules that ship in `installDir` into the registry. One that cannot be read stops no other. */
export async function installBuiltins(site: Site, installDir: string): Promise<void> {
  const folders = (await readdir(installDir)).filter((folder) => folder.startsWith('mf-'));
  for (const folder of folders) {
    const distDir = join(installDir, folder, 'dist');
    await despiteOutage(() => installBuiltin(site, distDir)).catch((error: Error) => {
      // Nothing would install it once the outage is over, so the start fails, to be tried again.
      if (error instanceof Unavailable) throw error;
      site.print(
        `${folder} was not installed, and the site runs without its new files: ${error.message}`,
      );
    });
  }
  await warnOfConflicts(site);
}
